// Positions from official matches, shortly before a team closed a large area. A plan solves one
// when it gains at least as much as the team's own turns do against an opponent who stays.
#include <iostream>
#include <map>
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

struct Tally {
  int solved = 0;
  int all = 0;
};

TEST(PlannerPuzzles, TheArticlesExample) {
  SKIP_WITHOUT_SHARED_CASES();
  const Match match = test::official_record(157).match;
  const Plan plan = best_plan(match.field, position_after(match, 57), {.horizon = 2});
  EXPECT_EQ(plan.team, 1);
  EXPECT_GE(plan.gain, 1500);
}

TEST(PlannerPuzzles, NearlyAllAreSolved) {
  SKIP_WITHOUT_SHARED_CASES();
  std::istringstream rows(test::read_shared("territory/puzzles.tsv"));
  std::string text;
  std::getline(rows, text);

  Record record;
  std::map<int, Tally> by_horizon;
  int id = 0, turn = 0, team = 0, horizon = 0, gain = 0;
  for (int row = 0; rows >> id >> text >> turn >> team >> horizon >> gain; ++row) {
    if (row % kSampleEvery != 0) continue;
    if (record.id != id) record = test::official_record(id);
    const Plan plan =
        best_plan(record.match.field, position_after(record.match, turn), {.horizon = horizon});
    ASSERT_EQ(plan.team + 1, team);
    ++by_horizon[horizon].all;
    if (plan.gain >= gain) {
      ++by_horizon[horizon].solved;
    } else {
      std::cout << "match " << id << ", turn " << turn << ": " << plan.gain << " of " << gain
                << '\n';
    }
  }
  Tally total;
  for (const auto& [turns, tally] : by_horizon) {
    std::cout << "horizon " << turns << ": " << tally.solved << " of " << tally.all << '\n';
    total = {total.solved + tally.solved, total.all + tally.all};
  }
  ASSERT_GT(total.all, 0);
  EXPECT_GE(total.solved * 100, total.all * 97);
}

}  // namespace
}  // namespace plyground::territory
