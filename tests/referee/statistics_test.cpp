#include "cli/arena/statistics.h"

#include <cmath>

#include <gtest/gtest.h>

#include "plyground/base/random.h"

namespace plyground::cli::arena {
namespace {

using Verdict = SequentialTest::Verdict;

double elo_of_percent(int percent) { return 400 * std::log10(percent / (100.0 - percent)); }

/// A pair in which the first move is worth 15 points of A's chance to win.
void add_pair(PairCounts& counts, Random& random, int percent) {
  const bool moving_first = random.chance(percent + 15);
  const bool moving_second = random.chance(percent - 15);
  ++counts[2 * (static_cast<int>(moving_first) + static_cast<int>(moving_second))];
}

TEST(Elo, AgreesWithTheNormalIntervalOnManyPairs) {
  // The mean score is 0.6, with a variance of 0.07125 a pair.
  const Estimate elo = estimate_elo({500, 1500, 3000, 3500, 1500});
  const double reach = 1.96 * std::sqrt(0.07125 / 10'000);
  EXPECT_NEAR(elo.value, elo_of_percent(60), 1e-9);
  EXPECT_NEAR(elo.low, 400 * std::log10((0.6 - reach) / (0.4 + reach)), 0.05);
  EXPECT_NEAR(elo.high, 400 * std::log10((0.6 + reach) / (0.4 - reach)), 0.05);
}

TEST(Elo, ClaimsNoCertaintyFromResultsThatAreAllAlike) {
  // After n sweeps, a score s has likelihood s^n, so the bound is exp(-1.92 / n).
  const Estimate sweep = estimate_elo({0, 0, 0, 0, 10});
  const double bound = std::exp(-1.92073 / 10);
  EXPECT_TRUE(std::isinf(sweep.value) && std::isinf(sweep.high));
  EXPECT_NEAR(sweep.low, 400 * std::log10(bound / (1 - bound)), 0.01);
  EXPECT_LT(estimate_elo({0, 0, 0, 0, 2}).low, 0);

  const Estimate level = estimate_elo({0, 0, 10, 0, 0});
  EXPECT_EQ(level.value, 0);
  EXPECT_GT(level.high, 50);
  EXPECT_NEAR(level.low, -level.high, 1e-6);
}

TEST(Elo, IntervalHoldsTheTruthNineteenTimesInTwenty) {
  Random random(1);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    PairCounts counts{};
    for (int pair = 0; pair < 40; ++pair) add_pair(counts, random, 65);
    const Estimate elo = estimate_elo(counts);
    held += elo.low < elo_of_percent(65) && elo_of_percent(65) < elo.high ? 1 : 0;
  }
  EXPECT_NEAR(held, 950, 20);
}

TEST(SequentialTest, ErrsNoMoreThanItsRateEitherWay) {
  const SequentialTest test{0, elo_of_percent(60)};
  Random random(2);
  for (const auto& [percent, wrong] : {std::pair(50, Verdict::kElo1), {60, Verdict::kElo0}}) {
    int errors = 0;
    for (int trial = 0; trial < 500; ++trial) {
      PairCounts counts{};
      while (test.verdict(counts) == Verdict::kUndecided) add_pair(counts, random, percent);
      errors += test.verdict(counts) == wrong ? 1 : 0;
    }
    EXPECT_NEAR(errors, 25, 15) << percent;
  }
}

TEST(Mean, HasStudentsInterval) {
  const Estimate few = estimate_mean(std::vector<double>{1, 3});
  EXPECT_EQ(few.value, 2);
  EXPECT_NEAR(few.high, 2 + 12.706, 1e-3);
  // Ten values with a standard error of 1/3, for which t is 2.262.
  EXPECT_NEAR(estimate_mean(std::vector<double>{1, 1, 1, 1, 1, -1, -1, -1, -1, -1}).high, 0.754,
              2e-3);
  EXPECT_TRUE(std::isinf(estimate_mean(std::vector<double>{5}).low));
}

}  // namespace
}  // namespace plyground::cli::arena
