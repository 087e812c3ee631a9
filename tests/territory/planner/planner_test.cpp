#include "plyground/territory/planner/planner.h"

#include <algorithm>
#include <iostream>

#include <gtest/gtest.h>

#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "tests/territory/planner/twin/exhaustive.h"
#include "tests/territory/planner/twin/samples.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

constexpr int kLowEffort = 10;

void expect_true_to_the_rules(const Match& match, const Plan& plan, int horizon) {
  EXPECT_LE(std::ssize(plan.turns), horizon);
  Position position = match.start;
  for (const Orders& orders : with_opponent_staying(plan, position.mover)) {
    EXPECT_EQ(play(match.field, position, orders), Outcomes{});
  }
  EXPECT_EQ(plan.gain,
            lead(match.field, position, plan.team) - lead(match.field, match.start, plan.team));
  EXPECT_EQ(plan.built, position.walls[plan.team] - match.start.walls[plan.team]);
}

/// Where the first mason stands after each turn of a plan.
std::vector<Cell> first_masons_cells(const Match& match, const Plan& plan) {
  std::vector<Cell> cells;
  for (std::size_t turns = 1; turns <= plan.turns.size(); ++turns) {
    cells.push_back(play_unopposed(match.field, match.start, 0, std::span(plan.turns).first(turns))
                        .masons[0][0]);
  }
  return cells;
}

TEST(Planner, NoActionFailsAndTheGainIsTheTrueOne) {
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    SCOPED_TRACE(round);
    const int width = random.between(kMinSide, 9);
    const int height = random.between(4, 9);
    Match match = test::cluttered_match(random, width, height, random.between(1, kMaxMasons));
    if (round % 5 == 0)
      match.field.bonus = {random.below(1001), random.below(1001), random.below(8)};
    const PlanOptions options{.horizon = random.between(1, kMaxHorizon),
                              .count = 3,
                              .effort = kLowEffort,
                              .extras = test::random_extras(random, match.field, round % 3 * 10)};
    const std::vector<Plan> plans = find_plans(match.field, match.start, options);
    ASSERT_FALSE(plans.empty());
    for (const Plan& plan : plans) expect_true_to_the_rules(match, plan, options.horizon);
    EXPECT_TRUE(std::ranges::is_sorted(plans, {}, [](const Plan& p) { return -p.gain - p.extra; }));
  }
}

TEST(Planner, CopesWithTheLargestBoardAndExtremeGains) {
  Random random(7);
  for (const Bonus bonus : {Bonus{0, 0, 0}, Bonus{1000, 999, 1000}}) {
    Match match = test::cluttered_match(random, kMaxSide, kMaxSide, kMaxMasons);
    match.field.bonus = bonus;
    PlanOptions options{.effort = kLowEffort,
                        .extras = test::random_extras(random, match.field, 900)};
    for (ExtraGain& extra : options.extras)
      extra.points = random.chance(70) ? kMaxExtraGain : -kMaxExtraGain;
    expect_true_to_the_rules(match, best_plan(match.field, match.start, options), kMaxHorizon);
  }
}

TEST(Planner, IsAsGoodAsExhaustiveSearchOnTinyBoards) {
  constexpr int kRounds = 300;
  constexpr std::array<std::pair<int, int>, 5> kMasonsAndHorizons{
      {{1, 2}, {1, 3}, {1, 4}, {2, 2}, {3, 1}}};
  Random random(8);
  int optimal = 0;
  int optimal_unimproved = 0;
  for (int round = 0; round < kRounds; ++round) {
    const auto [masons, horizon] = kMasonsAndHorizons[round % kMasonsAndHorizons.size()];
    const Match match = test::cluttered_match(random, 5, 5, masons);
    const int best = test::exhaustive_gain(match.field, match.start, horizon);
    const int gain = best_plan(match.field, match.start, {.horizon = horizon}).gain;
    const int unimproved =
        best_plan(match.field, match.start, {.horizon = horizon, .effort = 0}).gain;
    ASSERT_LE(gain, best) << "round " << round;
    ASSERT_GE(gain, unimproved) << "round " << round;
    optimal += gain == best ? 1 : 0;
    optimal_unimproved += unimproved == best ? 1 : 0;
  }
  std::cout << "optimal on " << optimal << " of " << kRounds << " boards, and on "
            << optimal_unimproved << " without annealing\n";
  EXPECT_EQ(optimal, kRounds);
}

TEST(Planner, GivesTheSamePlansOnAnyNumberOfThreads) {
  Random random(9);
  for (const Match& match : {generate_field(1, {.width = 13, .masons = 5}),
                             test::cluttered_match(random, 12, 12, kMaxMasons)}) {
    PlanOptions options{.horizon = 6, .count = 4, .effort = kLowEffort};
    const std::vector<Plan> alone = find_plans(match.field, match.start, options);
    for (const int threads : {2, 3, 16}) {
      options.threads = threads;
      EXPECT_EQ(find_plans(match.field, match.start, options), alone) << threads;
    }
  }
}

TEST(Planner, DeepeningNeverLosesGroundAndCanBeStopped) {
  const Match match = generate_field(2, {.width = 11, .masons = 2});
  std::vector<int> gains;
  deepen_plans(match.field, match.start, {.effort = kLowEffort},
               [&](int horizon, const std::vector<Plan>& plans) {
                 gains.push_back(plans.front().gain);
                 return horizon < 7;
               });
  EXPECT_EQ(gains.size(), 7);
  EXPECT_TRUE(std::ranges::is_sorted(gains));
  EXPECT_GT(gains.back(), gains.front());
}

TEST(Planner, WithNoTurnLeftItStays) {
  const Match match = test::drawn_match({"a..", "...", "..b"});
  EXPECT_EQ(find_plans(match.field, match.start, {.horizon = 0}), std::vector{Plan{}});
  EXPECT_EQ(own_turns_left(match.start, 0), 0);
  EXPECT_EQ(own_turns_left(match.start, 5), 3);
}

TEST(Planner, EachMasonClosesHisOwnRingAndASpareOneBuildsWalls) {
  const Match match = test::drawn_match({".A.......A.",  //
                                         "A*.a...a.*A",  //
                                         ".A.......A.",  //
                                         ".....a.....",  //
                                         "b....~...bb"});
  EXPECT_EQ(best_plan(match.field, match.start, {.horizon = 1}).gain, 2 * 140 + 10);
}

TEST(Planner, OneMasonDemolishesWhereAnotherBuildsInTheSameTurn) {
  const Match match = test::drawn_match({".A...", "AaBa.", ".A...", "b...b"});
  EXPECT_EQ(best_plan(match.field, match.start, {.horizon = 1}).gain, 30 + 2 * 10);
}

TEST(Planner, CountsWhatTheOpponentLoses) {
  Match match = test::drawn_match({".A...", "A*.a.", ".A...", "....b"});
  match.start.territory[1].insert({1, 1});
  EXPECT_EQ(best_plan(match.field, match.start, {.horizon = 1}).gain, 2 * 130 + 10);
}

class PlannerExtras : public testing::Test {
 protected:
  Plan plan_with(const ExtraGains& extras) const {
    return best_plan(match.field, match.start, {.horizon = 6, .extras = extras});
  }

  const Match match = test::drawn_match(
      {".........", ".........", ".........", "....a....", ".........", ".........", "........b"});
};

TEST_F(PlannerExtras, ACellGainDrawsTheRing) {
  const Plan plan = plan_with({{GainKind::kEnclose, {2, 1}, kEveryTurn, 500}});
  EXPECT_TRUE(plan.closed.contains({2, 1}));
  EXPECT_EQ(plan.extra, 500);
  EXPECT_EQ(plan.gain, 70);
}

TEST_F(PlannerExtras, F1PaysForEnteringInThatTurn) {
  const Plan plan = plan_with({{GainKind::kEnter, {1, 5}, 4, 500}});
  EXPECT_EQ(plan.extra, 500);
  EXPECT_EQ(first_masons_cells(match, plan).at(3), Cell(1, 5));
}

TEST_F(PlannerExtras, F2PaysForEachTurnOnTheCell) {
  const Plan plan = plan_with({{GainKind::kStand, {6, 1}, kEveryTurn, 100}});
  EXPECT_EQ(plan.extra, 5 * 100);
  EXPECT_EQ(plan.gain, 70);
}

TEST_F(PlannerExtras, ANegativeF2KeepsHimOff) {
  const Plan plan = plan_with({{GainKind::kStand, {4, 3}, kEveryTurn, -100}});
  EXPECT_EQ(plan.extra, 0);
  EXPECT_EQ(std::ranges::count(first_masons_cells(match, plan), Cell(4, 3)), 0);
}

TEST_F(PlannerExtras, F3PaysForAWall) {
  const Plan plan = plan_with({{GainKind::kBuild, {0, 0}, 6, 500}});
  EXPECT_TRUE(plan.built.contains({0, 0}));
  EXPECT_EQ(plan.extra, 500);
}

}  // namespace
}  // namespace plyground::territory
