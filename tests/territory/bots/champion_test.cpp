#include "plyground/territory/bots/internal/champion/champion.h"

#include <atomic>

#include <gtest/gtest.h>

#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/bots/internal/champion/evaluation.h"
#include "plyground/territory/bots/internal/champion/neighbourhood.h"
#include "plyground/territory/bots/internal/champion/search_state.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/support/files.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

using test::play_game;

/// The plain twin of `rings_of`: adds a plan's walls turn by turn in the real rules.
std::vector<int> land_closed_by_turn(const JobPlan& plan, const EvaluationContext& context) {
  std::vector<int> values(context.horizon + 1);
  Position position = context.position;
  for (int turn = 1; turn <= context.horizon; ++turn) {
    const Bitboard before = position.enclosed[context.team];
    for (const JobRoute& route : plan.routes) {
      for (const WallJob& job : route.jobs()) {
        if (job.builds && job.turn == turn)
          position.walls[context.team].insert(to_cell(job.target));
      }
    }
    settle(context.field, position);
    (position.enclosed[context.team] - before - plan.builds).for_each([&](Cell cell) {
      values[turn] += context.cell_terms[to_index(cell)].land_value;
    });
  }
  return values;
}

TEST(Evaluation, ClosesTheSameLandInTheSameTurnsAsTheRules) {
  Random random(1);
  const Weights weights{.closed_capture = kWhole};
  int rings_seen = 0;
  for (int round = 0; round < 20; ++round) {
    const Match match = test::cluttered_match(random, round % 4 == 0 ? kMaxSide : 11);
    const Team team = match.start.mover;
    TeamDistances own(match.field, match.start, team);
    TeamDistances opposing(match.field, match.start, other(team));
    const EvaluationContext context({match.field, match.start, 100}, team, weights, {}, own,
                                    opposing);
    Neighbourhood neighbourhood(context, random);
    JobPlan plan;
    for (int edit = 0; edit < 60; ++edit) {
      JobPlan edited = plan;
      if (!neighbourhood.edit(edited)) continue;
      evaluate(plan = edited, context);
      std::vector<int> values(context.horizon + 1);
      for (const Ring& ring : rings_of(plan, context)) {
        values[ring.turn] += ring.value;
        ++rings_seen;
      }
      ASSERT_EQ(values, land_closed_by_turn(plan, context)) << round << ' ' << edit;
    }
  }
  EXPECT_GT(rings_seen, 500);
}

TEST(Champion, ClosesTwoGapsAtOnceOnItsLastTurn) {
  Match match = test::drawn_match({"..AAA..",  //
                                   ".A...A.",  //
                                   "a..*..a",  //
                                   ".A...A.",  //
                                   "b.AAA.b"});
  const Decision decision = champion_bot({match.field, match.start, 1}, {});
  EXPECT_EQ(decision.intentions[0], (Intention{Aim::kRing, {1, 2}}));
  play(match.field, match.start, decision.orders);
  EXPECT_EQ(match.start.territory[0].count(), 9);
}

TEST(Champion, StopsARingThatIsAboutToClose) {
  Match match = test::drawn_match({"..BBB....",  //
                                   ".B*.*B...",  //
                                   "b..*.B...",  //
                                   ".B...Ba..",  //
                                   "..BBB...."});
  match.turn_limit = 2;
  EXPECT_TRUE(play_game(match, {"champion"}, {"planner"}).end.territory[1].empty());
}

TEST(Champion, MeetsThePublicFiguresAgainstAnOpponentWhoStays) {
  SKIP_WITHOUT_SHARED_CASES();
  struct Target {
    const char* field;
    int turns;
    int total;
  };
  for (const Target target : {Target{"A11", 60, 2910}, {"B17", 120, 6160}, {"A25", 100, 7440}}) {
    Match match = test::official_field(target.field);
    match.turn_limit = target.turns;
    EXPECT_GE(play_game(match, {"champion", 40}, {"still"}).totals[0], target.total)
        << target.field;
  }
}

TEST(Champion, BeatsEveryStyleFromBothSidesOnASmallBudget) {
  const Match match = generate_field(4, {.width = 15, .masons = 3, .turns = 60});
  for (const std::string_view rival :
       {"greedy", "lattice", "raider", "looper", "beginner", "casual"}) {
    const test::Game first = play_game(match, {"champion", 20}, {rival});
    const test::Game second = play_game(match, {rival}, {"champion", 20});
    EXPECT_GT(first.totals[0] + second.totals[1], first.totals[1] + second.totals[0]) << rival;
  }
}

TEST(Champion, AnswersSoundlyWheneverTheClockRunsOut) {
  const Match match = generate_field(5, {.width = 11, .masons = 4});
  for (int looks = 0; looks < 200; looks += 1 + looks / 2) {
    int left = looks;
    const Decision decision =
        champion_bot({match.field, match.start, 60},
                     {.budget = kMaxBudget, .out_of_time = [&] { return --left < 0; }});
    Position position = match.start;
    EXPECT_NE(decision.orders, Orders{});
    EXPECT_EQ(play(match.field, position, decision.orders), Outcomes{});
    EXPECT_GE(left, -2 * kMaxMasons);
  }
}

TEST(Champion, DecidesAlikeWithAClockThatNeverRunsOut) {
  const Match match = generate_field(5, {.width = 11, .masons = 3});
  const Situation situation{match.field, match.start, 60};
  for (const int budget : {5, 60, 150, 800}) {
    EXPECT_EQ(champion_bot(situation, {.budget = budget, .out_of_time = [] { return false; }}),
              champion_bot(situation, {.budget = budget}))
        << budget;
  }
}

TEST(Champion, NeverFailsAnActionAfterATreeSearch) {
  Random random(8);
  const Weights weights{
      .edits_per_mason = 20, .local_nodes = 500, .simulations = 20, .tree_turns = 4};
  for (int round = 0; round < 20; ++round) {
    Match match = test::cluttered_match(random, 9);
    const Situation situation{match.field, match.start, random.between(1, 12)};
    const Orders orders = decide(situation, {}, weights).orders;
    EXPECT_EQ(play(match.field, match.start, orders), Outcomes{}) << round;
  }
}

TEST(Champion, DecidesAlikeOnAnyNumberOfThreadsAtTheStandardBudget) {
  const Match match = generate_field(5, {.width = 11, .masons = 3});
  const Situation situation{match.field, match.start, 60};
  EXPECT_EQ(champion_bot(situation, {.threads = 3}), champion_bot(situation, {}));
}

TEST(Champion, RepeatsItselfAndStopsOnSeveralThreads) {
  const Match match = generate_field(5, {.width = 11, .masons = 3});
  const Situation situation{match.field, match.start, 60};
  const Weights weights{.edits_per_mason = 20, .simulations = 10, .tree_turns = 4};
  const BotSettings ample{.budget = 600, .threads = 3};
  EXPECT_EQ(decide(situation, ample, weights), decide(situation, ample, weights));
  for (const int looks : {0, 30, 300}) {
    std::atomic<int> left = looks;
    const BotSettings settings{
        .budget = kMaxBudget, .out_of_time = [&] { return --left < 0; }, .threads = 3};
    Position position = match.start;
    EXPECT_EQ(play(match.field, position, decide(situation, settings, weights).orders), Outcomes{});
  }
}

class Memory : public testing::Test {
 protected:
  Memory() {
    const Decision decision = champion_bot(situation, {.budget = 10});
    memory = decision.memory;
    play(match.field, match.start, decision.orders);
    play(match.field, match.start, {});
  }

  Match match = generate_field(6, {.width = 11, .masons = 3});
  Situation situation{match.field, match.start, 60};
  BotMemory memory;
};

TEST_F(Memory, CarriesThePlanAndNoticesAnIdleOpponent) {
  const SearchState state = deserialise(memory, situation);
  EXPECT_EQ(state.idle_turns, 1);
  EXPECT_GT(state.plan.routes[0].size, 0);
}

TEST_F(Memory, IsIgnoredOnAnotherTurn) {
  match.start.turn += 2;
  EXPECT_EQ(champion_bot(situation, {.budget = 5, .memory = memory}),
            champion_bot(situation, {.budget = 5}));
}

TEST_F(Memory, DoesNoHarmWhenDamaged) {
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    BotMemory damaged = memory;
    const auto word = static_cast<std::int32_t>(random.chance(50) ? random.next()
                                                                  : random.below(kCellIndexCount));
    damaged[random.below(static_cast<int>(damaged.size()))] = word;
    if (random.chance(10)) damaged.pop_back();
    Position position = match.start;
    const Orders orders = champion_bot(situation, {.budget = 1, .memory = damaged}).orders;
    ASSERT_EQ(play(match.field, position, orders), Outcomes{}) << round;
  }
}

}  // namespace
}  // namespace plyground::territory::champion
