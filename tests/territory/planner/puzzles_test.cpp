// Positions from official matches, shortly before a team closed a large area. A plan solves one
// when it gains at least as much as the team's own turns do against an opponent who stays.
#include <iostream>
#include <sstream>

#include <gtest/gtest.h>

#include "plyground/territory/planner/planner.h"
#include "tests/support/files.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

#ifdef NDEBUG
constexpr int kSampleEvery = 1;
#else
constexpr int kSampleEvery = 19;
#endif

TEST(PlannerPuzzles, TheArticlesExample) {
  SKIP_WITHOUT_SHARED_CASES();
  const Match match = test::official_record(157).match;
  const Plan plan = best_plan(match.field, position_after(match, 57), {.horizon = 2});
  EXPECT_EQ(plan.team, 1);
  EXPECT_GE(plan.gain, 1500);
}

TEST(PlannerPuzzles, AllAreSolved) {
  SKIP_WITHOUT_SHARED_CASES();
  std::istringstream rows(test::read_shared("territory/puzzles.tsv"));
  std::string text;
  std::getline(rows, text);

  Record record;
  int puzzles = 0;
  int needing_annealing = 0;
  int id = 0, turn = 0, team = 0, horizon = 0, gain = 0;
  for (int row = 0; rows >> id >> text >> turn >> team >> horizon >> gain; ++row) {
    if (row % kSampleEvery != 0) continue;
    if (record.id != id) record = test::official_record(id);
    const Position position = position_after(record.match, turn);
    // Annealing takes most of the time and never loses ground, so it runs only where it is needed.
    Plan plan = best_plan(record.match.field, position, {.horizon = horizon, .effort = 0});
    if (plan.gain < gain) {
      plan = best_plan(record.match.field, position, {.horizon = horizon});
      ++needing_annealing;
    }
    ASSERT_EQ(plan.team + 1, team);
    EXPECT_GE(plan.gain, gain) << "match " << id << ", turn " << turn;
    ++puzzles;
  }
  std::cout << puzzles << " puzzles, of which " << needing_annealing << " need annealing\n";
  ASSERT_GT(puzzles, 0);
}

}  // namespace
}  // namespace plyground::territory
