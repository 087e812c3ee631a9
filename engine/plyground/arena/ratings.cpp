#include "plyground/arena/ratings.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>
#include <optional>

namespace plyground::arena {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;
/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double kPlausibleLoss = 1.920729;
constexpr double kTolerance = 1e-6;
/// Newton's method is sure to gain on a logistic likelihood if no gap moves by more than twice
/// this.
constexpr double kLongestStep = 0.5;
constexpr int kMaxSteps = 200;

/// What each bot scored against each other, in pairs.
Matrix scores_between(int bots, std::span<const HeadToHead> meetings, double prior) {
  Matrix scores(bots, Vector(bots, prior));
  for (int bot = 0; bot < bots; ++bot) scores[bot][bot] = 0;
  for (const auto& [pairing, counts] : meetings) {
    for (int outcome = 0; outcome < std::ssize(counts); ++outcome) {
      const double share = outcome / (std::ssize(counts) - 1.0);
      scores[pairing[0]][pairing[1]] += counts[outcome] * share;
      scores[pairing[1]][pairing[0]] += counts[outcome] * (1 - share);
    }
  }
  return scores;
}

/// By Gaussian elimination, which needs no pivoting as the matrix is positive definite.
Vector solve_linear(Matrix matrix, Vector values) {
  const int size = static_cast<int>(values.size());
  for (int pivot = 0; pivot < size; ++pivot) {
    for (int row = pivot + 1; row < size; ++row) {
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (int column = pivot; column < size; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      values[row] -= factor * values[pivot];
    }
  }
  for (int row = size - 1; row >= 0; --row) {
    for (int column = row + 1; column < size; ++column)
      values[row] -= matrix[row][column] * values[column];
    values[row] /= matrix[row][row];
  }
  return values;
}

/// The log-likelihood of some ratings, in logits, with its derivatives.
struct Likelihood {
  Likelihood(const Matrix& scores, const Vector& ratings)
      : gradient(ratings.size()), curvature(ratings.size(), gradient) {
    for (std::size_t bot = 0; bot < ratings.size(); ++bot) {
      for (std::size_t other = 0; other < bot; ++other) {
        const double gap = ratings[bot] - ratings[other];
        const double expected = 1 / (1 + std::exp(-gap));
        const double trials = scores[bot][other] + scores[other][bot];
        value += trials * std::log(expected) - scores[other][bot] * gap;
        const double surplus = scores[bot][other] - trials * expected;
        gradient[bot] += surplus;
        gradient[other] -= surplus;
        const double information = trials * expected * (1 - expected);
        curvature[bot][bot] += information;
        curvature[other][other] += information;
        curvature[bot][other] = curvature[other][bot] = -information;
      }
    }
  }

  double value = 0;
  Vector gradient;
  Matrix curvature;
};

/// Climbs to the likeliest ratings of the same sum, leaving that of `held` as it is.
Likelihood climb(const Matrix& scores, Vector& ratings, std::optional<int> held) {
  constexpr double kPenalty = 1e7;
  for (int steps = 0;; ++steps) {
    Likelihood likelihood(scores, ratings);
    Matrix curvature = likelihood.curvature;
    for (Vector& row : curvature) {
      for (double& entry : row) entry += kPenalty;
    }
    if (held) curvature[*held][*held] += kPenalty * kPenalty;
    const Vector step = solve_linear(std::move(curvature), likelihood.gradient);
    double length = 0;
    for (const double each : step) length = std::max(length, std::abs(each));
    if (length < kTolerance || steps == kMaxSteps) return likelihood;
    for (std::size_t bot = 0; bot < step.size(); ++bot)
      ratings[bot] += step[bot] * std::min(1.0, kLongestStep / length);
  }
}

/// The end of a bot's interval on the side of `shift`. The loss is convex, so Newton's method
/// finds it from any start on that side.
double interval_end(const Matrix& scores, Vector ratings, double best, int bot, double shift) {
  const double others = std::ssize(ratings) - 1.0;
  for (int steps = 0; steps < kMaxSteps && std::abs(shift) > 100 * kTolerance; ++steps) {
    for (int each = 0; each < std::ssize(ratings); ++each)
      ratings[each] += each == bot ? shift : -shift / others;
    const Likelihood held = climb(scores, ratings, bot);
    const double slope = -held.gradient[bot] * (1 + 1 / others);
    shift = std::clamp((kPlausibleLoss - (best - held.value)) / slope, -1.0, 1.0);
  }
  return ratings[bot];
}

}  // namespace

std::vector<Estimate> estimate_ratings(int bots, std::span<const HeadToHead> meetings) {
  assert(bots >= 2);
  const Matrix scores = scores_between(bots, meetings, 0.5 / (bots - 1));
  Vector ratings(bots);
  const Likelihood best = climb(scores, ratings, std::nullopt);
  std::vector<Estimate> estimates;
  for (int bot = 0; bot < bots; ++bot) {
    const double guess = std::min(1.0, std::sqrt(2 * kPlausibleLoss / best.curvature[bot][bot]));
    estimates.push_back({kEloPerLogit * ratings[bot],
                         kEloPerLogit * interval_end(scores, ratings, best.value, bot, -guess),
                         kEloPerLogit * interval_end(scores, ratings, best.value, bot, guess)});
  }
  return estimates;
}

bool has_unbounded_gap(int bots, std::span<const HeadToHead> meetings) {
  Matrix reaches = scores_between(bots, meetings, 0);
  for (int via = 0; via < bots; ++via) {
    for (Vector& from : reaches) {
      for (int to = 0; to < bots; ++to) {
        if (from[via] > 0 && reaches[via][to] > 0) from[to] = 1;
      }
    }
  }
  return std::ranges::any_of(reaches,
                             [](const Vector& from) { return std::ranges::count(from, 0) > 0; });
}

}  // namespace plyground::arena
