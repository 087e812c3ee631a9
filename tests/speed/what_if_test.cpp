#include "plyground/speed/what_if.h"

#include <gtest/gtest.h>

#include "tests/speed/twin/samples.h"
#include "tests/speed/twin/tick_loop.h"

namespace plyground::speed {
namespace {

using test::deal_of;

Card card(std::string_view word) { return parse_card(word).value(); }

TEST(SpeedWhatIf, MovesAddsAndRemovesCardsButLeavesEachRobotOne) {
  const Deal deal = deal_of("C2 C3 C4", "H9");
  EXPECT_EQ(with_card_at(deal, card("C2"), Robot::kA, 2), deal_of("C3 C4 C2", "H9"));
  EXPECT_EQ(with_card_at(deal, card("C3"), Robot::kB, 0), deal_of("C2 C4", "C3 H9"));
  EXPECT_EQ(with_card_at(deal, card("SA"), Robot::kB, 99), deal_of("C2 C3 C4", "H9 SA"));
  EXPECT_EQ(without_card(deal, card("C3")), deal_of("C2 C4", "H9"));
  EXPECT_EQ(with_card_at(deal, card("H9"), Robot::kA, 0), std::nullopt);
  EXPECT_EQ(without_card(deal, card("H9")), std::nullopt);
  EXPECT_EQ(unused_cards(deal).size(), 48U);
}

TEST(SpeedWhatIf, ShufflesTheSameCards) {
  Random random(1);
  const Deal deal = random_deal(random, 9, 5);
  const Deal mixed = shuffled(deal, 1);
  EXPECT_NE(mixed, deal);
  EXPECT_EQ(mixed.counts, deal.counts);
  EXPECT_TRUE(std::ranges::is_permutation(mixed.all(), deal.all()));
}

TEST(SpeedWhatIf, FindsExactlyTheSwapsThatChangeTheWinner) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Deal deal = test::any_deal(random);
    const Durations durations = test::any_durations(random);
    const Robot winner = test::play_by_ticks(deal, durations).winner;
    std::vector<int> expected;
    for (int first = 0; const Robot robot : kRobots) {
      for (int at = 0; at + 1 < deal.counts[robot]; ++at) {
        const Deal swapped = *with_card_at(deal, deal.deck(robot)[at], robot, at + 1);
        if (test::play_by_ticks(swapped, durations).winner != winner)
          expected.push_back(first + at);
      }
      first = deal.counts[robot];
    }
    ASSERT_EQ(decisive_swaps(deal, durations), expected);
  }
}

}  // namespace
}  // namespace plyground::speed
