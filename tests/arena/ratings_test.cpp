#include "plyground/arena/ratings.h"

#include <cmath>

#include <gtest/gtest.h>

#include "plyground/base/random.h"

namespace plyground::arena {
namespace {

double expected_score(double lead) { return 1 / (1 + std::pow(10, -lead / 400)); }

/// The plain twin, for three bots: the likelihood written out, and searched by thirds.
double log_likelihood(std::span<const HeadToHead> meetings, const std::array<double, 3>& ratings) {
  double sum = 0;
  for (const auto& [bots, counts] : meetings) {
    const double expected = expected_score(ratings[bots[0]] - ratings[bots[1]]);
    const auto add = [&](double pairs, double score) {
      sum += pairs * (score * std::log(expected) + (1 - score) * std::log(1 - expected));
    };
    add(0.5, 0.5);
    for (int outcome = 0; outcome < 5; ++outcome) add(counts[outcome], outcome / 4.0);
  }
  return sum;
}

double best_with_rating(std::span<const HeadToHead> meetings, int bot, double rating) {
  const auto with_next_at = [&](double next) {
    std::array<double, 3> ratings{};
    ratings[bot] = rating;
    ratings[(bot + 1) % 3] = next;
    ratings[(bot + 2) % 3] = -rating - next;
    return log_likelihood(meetings, ratings);
  };
  double low = -2000;
  double high = 2000;
  while (high - low > 1e-3) {
    const double third = (high - low) / 3;
    if (with_next_at(low + third) < with_next_at(high - third)) {
      low += third;
    } else {
      high -= third;
    }
  }
  return with_next_at(low);
}

const std::vector<HeadToHead> kMixed{
    {{0, 1}, {1, 0, 4, 1, 9}}, {{0, 2}, {0, 0, 2, 0, 5}}, {{1, 2}, {8, 2, 9, 0, 3}}};
const std::vector<HeadToHead> kSwept{
    {{0, 1}, {0, 0, 0, 0, 500}}, {{0, 2}, {0, 0, 0, 0, 500}}, {{1, 2}, {3, 0, 1, 0, 4}}};
const std::vector<HeadToHead> kJustBegun{{{0, 1}, {0, 0, 0, 0, 1}}, {{0, 2}, {}}, {{1, 2}, {}}};

TEST(Ratings, AreTheLikeliestAndEndWhereTheLikelihoodRatioTestRejects) {
  for (const std::vector<HeadToHead>& meetings : {kMixed, kSwept, kJustBegun}) {
    const std::vector<Estimate> found = estimate_ratings(3, meetings);
    EXPECT_NEAR(found[0].value + found[1].value + found[2].value, 0, 0.01);
    const double best = log_likelihood(meetings, {found[0].value, found[1].value, found[2].value});
    for (int bot = 0; bot < 3; ++bot) {
      const auto [value, low, high] = found[bot];
      EXPECT_TRUE(low < value && value < high);
      for (const double nudge : {-1, 1})
        EXPECT_LT(best_with_rating(meetings, bot, value + nudge), best);
      for (const double end : {low, high})
        EXPECT_NEAR(2 * (best - best_with_rating(meetings, bot, end)), 3.841, 0.01);
    }
  }
}

TEST(Ratings, HoldTheTruthEvenIfBothGamesOfAPairAlwaysEndAlike) {
  constexpr std::array kTruth{-200.0, -20.0, 60.0, 160.0};
  constexpr int kLeagues = 100;
  Random random(1);
  int held = 0;
  for (int league = 0; league < kLeagues; ++league) {
    std::vector<HeadToHead> meetings;
    for (int a = 0; a < 4; ++a) {
      for (int b = a + 1; b < 4; ++b) {
        meetings.push_back({{a, b}});
        PairCounts& counts = meetings.back().counts;
        for (int pair = 0; pair < 10; ++pair)
          ++counts[random.below(10'000) < 10'000 * expected_score(kTruth[a] - kTruth[b]) ? 4 : 0];
      }
    }
    const std::vector<Estimate> found = estimate_ratings(4, meetings);
    for (int bot = 0; bot < 4; ++bot)
      held += found[bot].low < kTruth[bot] && kTruth[bot] < found[bot].high ? 1 : 0;
  }
  EXPECT_NEAR(held / (4.0 * kLeagues), 0.95, 0.03);
}

TEST(Ratings, KnowWhenTheGamesSetNoLimitToAGap) {
  EXPECT_FALSE(has_unbounded_gap(3, kMixed));
  EXPECT_TRUE(has_unbounded_gap(3, kSwept));
  const PairCounts sweep{0, 0, 0, 0, 9};
  const std::vector<HeadToHead> circle{{{0, 1}, sweep}, {{1, 2}, sweep}, {{2, 0}, sweep}};
  EXPECT_FALSE(has_unbounded_gap(3, circle));
}

}  // namespace
}  // namespace plyground::arena
