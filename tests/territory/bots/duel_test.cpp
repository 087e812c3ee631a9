#include "plyground/territory/bots/champion/duel.h"

#include <algorithm>
#include <climits>

#include <gtest/gtest.h>

#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

/// With these and no stakes, a duel is about points alone, and counts tenths of them.
constexpr Weights kPointsOnly{.duel_range = kMaxSide,
                              .helper_range = kMaxSide,
                              .duel_haste = 0,
                              .duel_link = 0,
                              .duel_doubling = 0,
                              .duel_wedge = 0};
constexpr int kTenths = 10;

struct Ground {
  explicit Ground(const Match& played)
      : match(played),
        own(match.field, match.start, match.start.mover),
        opposing(match.field, match.start, other(match.start.mover)),
        outlook({match.field, match.start, 100}, match.start.mover, kPointsOnly, {}, own,
                opposing) {}

  Match match;
  Walks own;
  Walks opposing;
  Outlook outlook;
  Stakes stakes{};
};

/// Plays random options inside one another, checking each against the rules on the way in and out.
void check_line(Skirmish& skirmish, const Field& field, bool helped, int turns, Random& random) {
  if (turns == 0) return;
  const Position before = skirmish.position();
  const std::uint64_t key = skirmish.key();
  Skirmish::Options storage;
  const std::span options = skirmish.list(turns, storage);
  const Option option = options[random.below(1 + random.below(static_cast<int>(options.size())))];

  Position after = before;
  Orders orders{};
  orders[option.mason] = option.action;
  EXPECT_EQ(play(field, after, orders), Outcomes{});
  const bool last_to_act = skirmish.mid_turn() || !helped;
  after.turn = before.turn;
  if (!last_to_act) after.mover = before.mover;
  skirmish.with(option, [&](int gain) {
    EXPECT_EQ(skirmish.position(), after);
    EXPECT_EQ(gain,
              kTenths * (lead(field, after, before.mover) - lead(field, before, before.mover)));
    EXPECT_EQ(skirmish.key() == key, option.action == Action{} && !helped);
    check_line(skirmish, field, helped, turns - 1, random);
    return 0;
  });
  EXPECT_EQ(skirmish.position(), before);
  EXPECT_EQ(skirmish.key(), key);
}

TEST(Skirmish, PlaysAndScoresAsTheRulesDo) {
  Random random(1);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    Match match = test::cluttered_match(random, 9);
    match.field.bonus = {};
    const Ground ground(match);
    const int last = match.start.mason_count - 1;
    const bool helped = last > 0 && round % 2 == 0;
    Skirmish skirmish(
        ground.outlook, ground.stakes,
        helped ? Skirmish::Fighters{{{0, last}, {last, 0}}} : Skirmish::Fighters{{{0}, {last}}});
    check_line(skirmish, match.field, helped, 30, random);
  }
}

/// What a mason may do in a duel after the first turn: it leaves its own walls alone.
std::vector<Action> actions_of(const Position& position, int mason, bool walks) {
  std::vector<Action> actions{{}};
  if (mason >= position.mason_count) return actions;
  for (const Direction way : kAllDirections) {
    if (walks) actions.push_back({ActionType::kMove, way});
    const Cell cell = neighbour(position.masons[position.mover][mason], way);
    if (!is_side(way) || position.walls[position.mover].contains(cell)) continue;
    actions.push_back({ActionType::kBuild, way});
    actions.push_back({ActionType::kDemolish, way});
  }
  return actions;
}

int best_lead(const Field& field, const Position& position, int plies, bool helped);

/// The plain twin of a duel: every line is played out in the real rules. Each team's leader is its
/// first mason, and its second helps in every turn but the first.
int lead_after(const Field& field, Position position, const Orders& orders, int plies) {
  const Team team = position.mover;
  play(field, position, orders);
  return plies == 1 ? lead(field, position, team) : -best_lead(field, position, plies - 1, true);
}

int best_lead(const Field& field, const Position& position, int plies, bool helped) {
  int best = INT_MIN;
  for (const Action leader : actions_of(position, 0, true)) {
    for (const Action helper : helped ? actions_of(position, 1, false) : std::vector<Action>(1))
      best = std::max(best, lead_after(field, position, {leader, helper}, plies));
  }
  return best;
}

/// Checks a duel against its twin, and tells whether it found more than staying gives.
bool duel_improves(const Match& match, int plies) {
  const Ground ground(match);
  const Action action =
      duel(ground.outlook, ground.stakes, {}, {.plies = plies, .nodes = INT_MAX}, {});
  const int reached = lead_after(match.field, match.start, {action}, plies);
  EXPECT_GE(reached, best_lead(match.field, match.start, plies, false));
  return reached > lead_after(match.field, match.start, {}, plies);
}

TEST(Duel, ChoosesAsWellAsASearchOfEveryLine) {
  Random random(2);
  int improved = 0;
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Match match = test::cluttered_match(random, 6);
    match.field.bonus = {};
    match.start.mason_count = 1;
    if (duel_improves(match, round % 8 == 0 ? 5 : 3 + round % 2)) ++improved;
  }
  EXPECT_GT(improved, 20);
}

TEST(Duel, WithHelpersChoosesAsWellAsASearchOfEveryLine) {
  Random random(3);
  int improved = 0;
  for (int round = 0; round < 100 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Match match = test::cluttered_match(random, 6);
    Position& position = match.start;
    if (position.mason_count < 2) continue;
    match.field.bonus = {};
    position.mason_count = 2;
    std::ranges::stable_sort(
        std::span(position.masons[other(position.mover)]).first(2), {}, [&](Cell foe) {
          const Cell place = position.masons[position.mover][0];
          return std::max(std::abs(foe.x - place.x), std::abs(foe.y - place.y));
        });
    if (duel_improves(match, round % 6 == 0 ? 3 : 2)) ++improved;
  }
  EXPECT_GT(improved, 30);
}

TEST(Duel, StandsInAGapThatTwoFoesWouldOpenAndFillInOneTurn) {
  const Match match = test::drawn_match({"..B..~a",  //
                                         ".B*B.~~",  //
                                         "~bAb~~~",  //
                                         "~~a~~~~"});
  const Ground ground(match);
  const Challenge challenge{.mason = 1, .loyalty = 1, .plies = 2, .nodes = INT_MAX};
  EXPECT_EQ(duel(ground.outlook, ground.stakes, {}, challenge, {}),
            (Action{ActionType::kMove, Direction::kUp}));
}

}  // namespace
}  // namespace plyground::territory::champion
