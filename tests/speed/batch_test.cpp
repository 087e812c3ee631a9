#include "plyground/speed/batch.h"

#include <gtest/gtest.h>

#include "plyground/speed/judge_format.h"
#include "tests/speed/twin/samples.h"
#include "tests/speed/twin/tick_loop.h"

namespace plyground::speed {
namespace {

using Player = Outcome (*)(const Deal&, const Durations&);

void expect_outcomes_of(Player player, Random& random, int count, const Durations& durations) {
  std::vector<Deal> deals(count);
  std::vector<Outcome> outcomes;
  Batch batch(durations, [&](const Outcome& outcome) { outcomes.push_back(outcome); });
  for (Deal& deal : deals) batch.add(deal = test::any_deal(random));
  batch.finish();
  ASSERT_EQ(outcomes.size(), deals.size());
  for (int index = 0; index < count; ++index) {
    ASSERT_EQ(outcomes[index], player(deals[index], durations)) << write_deals({&deals[index], 1});
  }
}

TEST(SpeedBatch, AgreesWithTheTickLoop) {
  Random random(1);
  expect_outcomes_of(test::play_by_ticks, random, 50'000, {});
}

TEST(SpeedBatch, TakesAnyNumberOfDealsAndAnyDurations) {
  Random random(2);
  for (int count = 0; count < 100; ++count) {
    for (const int unit_ms : {kShortestJobMs, 100, kLongestJobMs / 9}) {
      expect_outcomes_of(test::play_by_ticks, random, count, test::any_durations(random, unit_ms));
    }
  }
}

// The tick loop would take too many ticks for these.
TEST(SpeedBatch, TakesDurationsWithNoCommonUnit) {
  Random random(3);
  // Up to 127, a job's time fits the narrowest lanes.
  for (const int longest_ms : {127, 128, 1000, kLongestJobMs}) {
    for (const int count : {3, Batch::kLanes / 2, 2 * Batch::kLanes + 9}) {
      for (const auto longest : kDurationFields) {
        Durations durations;
        for (const auto field : kDurationFields)
          durations.*field = random.between(longest_ms / 2, longest_ms);
        durations.*longest = longest_ms;
        expect_outcomes_of(play, random, count, durations);
      }
    }
  }
}

}  // namespace
}  // namespace plyground::speed
