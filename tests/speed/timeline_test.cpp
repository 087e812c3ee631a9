#include "plyground/speed/timeline.h"

#include <gtest/gtest.h>

#include "plyground/speed/table.h"
#include "tests/speed/twin/samples.h"

namespace plyground::speed {
namespace {

bool covers(const std::vector<Bar>& lane, int from_ms, int to_ms) {
  for (const Bar& bar : lane) {
    if (std::exchange(from_ms, bar.end_ms) != bar.start.time_ms) return false;
  }
  return from_ms == to_ms;
}

TEST(SpeedTimeline, BarsCoverTheGameWithoutGapOrOverlap) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const Deal deal = test::any_deal(random);
    const Durations durations = test::any_durations(random);
    const Outcome ending = play(deal, durations);
    const Timeline timeline = timeline_of(trace(deal, durations).events);
    ASSERT_EQ(timeline.races.size(), ending.races);
    for (const Robot robot : kRobots) {
      ASSERT_TRUE(covers(timeline.jobs[robot], 0, ending.end_ms));
      ASSERT_TRUE(covers(timeline.tops[robot], durations.flip_ms, ending.end_ms));
    }
  }
}

TEST(SpeedTimeline, TiesARaceToItsWinnerItsLoserAndTheReturn) {
  const Timeline timeline = timeline_of(trace(test::deal_of("C4 C5 CK", "H9 H3")).events);
  ASSERT_EQ(timeline.races.size(), 1U);
  const Race& race = timeline.races[0];
  EXPECT_EQ(std::tie(race.time_ms, race.loser, race.pile, race.margin_ms),
            std::tuple(1000, Robot::kB, Robot::kA, 200));
  EXPECT_TRUE(timeline.jobs[Robot::kB][1].cancelled);
  EXPECT_EQ(timeline.race_of(timeline.jobs[Robot::kA][1]), &race);
  EXPECT_EQ(timeline.race_of(timeline.jobs[Robot::kB][1]), &race);
  EXPECT_EQ(timeline.race_of(timeline.jobs[Robot::kB][2]), &race);
  EXPECT_EQ(timeline.race_of(timeline.jobs[Robot::kA][2]), nullptr);
  EXPECT_EQ(timeline.dead_ends_ms, std::vector{1500});
}

TEST(SpeedTable, HoldsEveryCardExactlyOnceAfterEachEvent) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Trace game = trace(test::any_deal(random));
    Table table(game.deal);
    for (const Event& event : game.events) {
      table.apply(event);
      std::vector<Card> cards;
      for (const Robot robot : kRobots) {
        const Seat& seat = table.seats[robot];
        for (const auto& place : {seat.held(), seat.deck, table.piles[robot]}) {
          cards.insert(cards.end(), place.begin(), place.end());
        }
        if (seat.job) cards.push_back(seat.job->card);
      }
      ASSERT_TRUE(std::ranges::is_permutation(cards, game.deal.all()));
    }
  }
}

}  // namespace
}  // namespace plyground::speed
