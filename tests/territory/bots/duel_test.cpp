#include "plyground/territory/bots/champion/duel.h"

#include <climits>

#include <gtest/gtest.h>

#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

/// With these and no stakes, a duel is about points alone, and counts tenths of them.
constexpr Weights kPointsOnly{
    .duel_range = kMaxSide, .duel_haste = 0, .duel_link = 0, .duel_doubling = 0, .duel_wedge = 0};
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

int best_lead(const Field& field, const Position& position, int plies);

/// The plain twin of a duel: every line is played out in the real rules.
int lead_after(const Field& field, Position position, Action action, int plies) {
  const Team team = position.mover;
  play(field, position, {action});
  return plies == 1 ? lead(field, position, team) : -best_lead(field, position, plies - 1);
}

int best_lead(const Field& field, const Position& position, int plies) {
  const Team team = position.mover;
  int best = lead_after(field, position, {}, plies);
  for (const Direction way : kAllDirections) {
    for (const ActionType type : {ActionType::kMove, ActionType::kBuild, ActionType::kDemolish}) {
      // After its first action, a mason in a duel leaves its own walls alone.
      const bool own = position.walls[team].contains(neighbour(position.masons[team][0], way));
      if (type != ActionType::kMove && (own || !is_side(way))) continue;
      best = std::max(best, lead_after(field, position, {type, way}, plies));
    }
  }
  return best;
}

TEST(Duel, ChoosesAsWellAsASearchOfEveryLine) {
  Random random(2);
  int improved = 0;
  for (int round = 0; round < 40; ++round) {
    Match match = test::cluttered_match(random, 6);
    match.field.bonus = {};
    match.start.mason_count = 1;
    const Ground ground(match);
    const int plies = round % 8 == 0 ? 5 : 3 + round % 2;
    const Action action =
        duel(ground.outlook, ground.stakes, {}, {.plies = plies, .nodes = INT_MAX}, {});
    const int reached = lead_after(match.field, match.start, action, plies);
    ASSERT_GE(reached, best_lead(match.field, match.start, plies)) << round;
    improved += reached > lead_after(match.field, match.start, {}, plies) ? 1 : 0;
  }
  EXPECT_GT(improved, 20);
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
