#include "plyground/speed/batch.h"

#include <gtest/gtest.h>

#include "plyground/speed/judge_format.h"
#include "tests/speed/twin/samples.h"
#include "tests/speed/twin/tick_loop.h"

namespace plyground::speed {
namespace {

void expect_the_tick_loops_outcomes(Random& random, int count, const Durations& durations) {
  std::vector<Deal> deals(count);
  std::vector<Outcome> outcomes;
  Batch batch(durations, [&](const Outcome& outcome) { outcomes.push_back(outcome); });
  for (Deal& deal : deals) batch.add(deal = test::any_deal(random));
  batch.finish();
  ASSERT_EQ(outcomes.size(), deals.size());
  for (int index = 0; index < count; ++index) {
    ASSERT_EQ(outcomes[index], test::play_by_ticks(deals[index], durations))
        << write_deals({&deals[index], 1});
  }
}

TEST(SpeedBatch, AgreesWithTheTickLoop) {
  Random random(1);
  expect_the_tick_loops_outcomes(random, 50'000, {});
}

TEST(SpeedBatch, TakesAnyNumberOfDealsAndAnyDurations) {
  Random random(2);
  for (int count = 0; count < 100; ++count) {
    for (const int unit_ms : {kShortestJobMs, 100, kLongestJobMs / 9}) {
      expect_the_tick_loops_outcomes(random, count, test::any_durations(random, unit_ms));
    }
  }
}

}  // namespace
}  // namespace plyground::speed
