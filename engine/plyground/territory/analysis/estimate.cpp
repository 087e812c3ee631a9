#include "plyground/territory/analysis/estimate.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace plyground::territory {
namespace {

std::int64_t mean_margin(const std::vector<Ending>& sample) {
  std::int64_t sum = 0;
  for (const Ending& ending : sample) sum += ending.margin;
  return sum / std::ssize(sample);
}

/// The mean distance of an ending from the mean of its sample.
std::int64_t spread_within(std::span<const std::vector<Ending>> samples) {
  std::int64_t sum = 0;
  for (const std::vector<Ending>& sample : samples) {
    const std::int64_t mean = mean_margin(sample);
    for (const Ending& ending : sample) sum += std::abs(ending.margin - mean);
  }
  return sum / (std::ssize(samples) * std::ssize(samples.front()));
}

}  // namespace

std::vector<int> shrunken_means(std::span<const std::vector<Ending>> samples) {
  const std::int64_t size = std::ssize(samples.front());
  std::int64_t grand_mean = 0;
  for (const std::vector<Ending>& sample : samples) grand_mean += mean_margin(sample);
  grand_mean /= std::ssize(samples);
  std::int64_t between = 0;
  for (const std::vector<Ending>& sample : samples)
    between += std::abs(mean_margin(sample) - grand_mean);
  between /= std::ssize(samples);

  // Both are squares of mean distances, and so in proportion to variances.
  const std::int64_t within = spread_within(samples);
  const std::int64_t luck = within * within / std::max<std::int64_t>(1, size - 1);
  // First turns are taken to differ by at least this fraction of the spread of their playouts.
  constexpr int kLeastDifference = 8;
  const std::int64_t least = within / kLeastDifference;
  const std::int64_t merit = std::max(between * between - luck, least * least);
  const std::int64_t trust = luck == 0 ? kCertain : kCertain * merit / (merit + luck);

  std::vector<int> values;
  for (const std::vector<Ending>& sample : samples) {
    values.push_back(
        static_cast<int>(grand_mean + (mean_margin(sample) - grand_mean) * trust / kCertain));
  }
  return values;
}

Mean mean_of(std::span<const int> numbers) {
  const std::int64_t count = std::ssize(numbers);
  std::int64_t sum = 0;
  for (const int number : numbers) sum += number;
  const std::int64_t mean = sum / count;
  std::int64_t squares = 0;
  for (const int number : numbers) squares += (number - mean) * (number - mean);
  const std::int64_t variance = squares / std::max<std::int64_t>(1, count * (count - 1));
  // IEEE 754 fixes a square root to the last bit, so every build agrees.
  return {static_cast<int>(mean), static_cast<int>(std::sqrt(static_cast<double>(variance)))};
}

int win_chance(std::span<const std::vector<Ending>> samples, int value) {
  // Each ending stands for those within this of it, which smooths a small sample.
  const std::int64_t width = spread_within(samples);
  std::int64_t sum = 0;
  std::int64_t count = 0;
  for (const std::vector<Ending>& sample : samples) {
    const std::int64_t shift = value - mean_margin(sample);
    if (width == 0 && shift != 0) continue;
    for (const Ending& ending : sample) {
      sum += width == 0 ? ending.result * kCertain
                        : std::clamp(ending.margin + shift, -width, width) * kCertain / width;
      ++count;
    }
  }
  return static_cast<int>(kCertain + sum / std::max<std::int64_t>(1, count)) / 2;
}

}  // namespace plyground::territory
