#include <algorithm>
#include <initializer_list>
#include <vector>

#include <gtest/gtest.h>

#include "plyground/territory/planner/internal/crossover.h"
#include "plyground/territory/planner/internal/screening.h"
#include "plyground/territory/rules.h"
#include "tests/territory/planner/twin/samples.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory::planner {
namespace {

Edit building(int mason, std::initializer_list<Cell> walls) {
  Edit edit;
  edit.parts[0].mason = mason;
  for (const Cell wall : walls) edit.parts[0].jobs.add({ActionType::kBuild, wall});
  return edit;
}

TeamSolution routed(TeamSolution solution, const Edit& edit) {
  Random random(1);
  const Edit::Part& part = edit.parts[0];
  solution.schedule.rewind(part.mason, part.kept_turns);
  EXPECT_TRUE(route_jobs(solution.schedule, part.mason, part.jobs, random));
  solution.evaluation = solution.evaluation.after(solution.schedule);
  return solution;
}

class PlannerImprovement : public testing::Test {
 protected:
  static constexpr int kRing = 140;
  static constexpr int kAnyPoints = -1000;

  const Match match = test::drawn_match({".A.......A.",  //
                                         "A*.a...a.*A",  //
                                         ".A.......A.",  //
                                         "b.........b"});
  const PlanContext context{match.field, match.start, {}, 2};
  const TeamSolution left_ring = routed(TeamSolution(context), building(0, {{2, 1}}));
};

TEST_F(PlannerImprovement, TheScreenStopsAnEditThatOpensARingOrChangesNothing) {
  const EditScreen screen(left_ring);
  EXPECT_TRUE(screen.is_ring_wall({2, 1}));
  for (Edit edit : {building(0, {}), building(0, {{2, 1}}), building(0, {{2, 1}, {6, 3}}),
                    building(0, {{4, 1}, {4, 1}}), building(0, {{5, 1}, {2, 1}})}) {
    EXPECT_FALSE(screen.passes(edit, kAnyPoints));
  }
  Edit more = building(0, {{2, 1}, {3, 0}});
  EXPECT_TRUE(screen.passes(more, kRing + 10));
}

TEST_F(PlannerImprovement, CrossoverTakesEachMasonsBetterJobs) {
  std::vector solutions{left_ring, routed(TeamSolution(context), building(1, {{8, 1}}))};
  Random random(1);
  cross_over(solutions, random);
  EXPECT_EQ(play_out(solutions[0]).gain, 2 * kRing);
  EXPECT_EQ(play_out(solutions[1]).gain, kRing);
}

// With no other mason to give way to and no wall to break through, nothing is left to chance.
TEST(PlannerScreen, PredictsWhatTheRouterGainsForALoneMason) {
  Random random(10);
  int built = 0;
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    Match match = test::cluttered_match(random, 7, 7, 1);
    match.start.walls[other(match.start.mover)] = {};
    settle(match.field, match.start);
    const PlanContext context(match.field, match.start, {}, random.between(2, kMaxHorizon));
    const TeamSolution idle(context);
    Edit edit;
    for (int job = 0; job < 5; ++job) {
      const Cell wall{random.below(7), random.below(7)};
      if (context.costs.buildable.contains(wall))
        edit.parts[0].jobs.add({ActionType::kBuild, wall});
    }
    const EditScreen screen(idle);
    Edit cut = edit;
    if (!screen.passes(cut, -1000)) continue;
    const TeamSolution solution = routed(idle, cut);
    EXPECT_TRUE(std::ranges::equal(jobs_of(solution.schedule)[0], cut.parts[0].jobs));
    EXPECT_TRUE(screen.passes(cut = edit, solution.evaluation.points()));
    EXPECT_FALSE(screen.passes(cut = edit, solution.evaluation.points() + 1));
    built += jobs_of(solution.schedule)[0].size();
  }
  EXPECT_GT(built, 400);
}

}  // namespace
}  // namespace plyground::territory::planner
