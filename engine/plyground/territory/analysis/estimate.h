// From the playouts of each first turn to their values and a chance of winning.
#pragma once

#include <span>
#include <vector>

namespace plyground::territory {

/// How a playout ended, for team 0.
struct Ending {
  int margin = 0;
  int result = 0;  // 1 for a win, -1 for a loss, and 0 for a draw

  bool operator==(const Ending&) const = default;
};

/// Chances are counted in these parts of one.
inline constexpr int kCertain = 1000;

/// The mean margin of each sample, drawn toward the mean of all as far as luck explains their
/// differences (empirical Bayes), or the best of them would flatter the mover. The samples are of
/// one size, and not empty.
std::vector<int> shrunken_means(std::span<const std::vector<Ending>> samples);

struct Mean {
  int value = 0;
  int noise = 0;  // its standard error; 0 for a single number

  bool operator==(const Mean&) const = default;
};

/// Of at least one number.
Mean mean_of(std::span<const int> numbers);

/// The chance that team 0 wins if its expected margin is `value`, and endings are spread about
/// that as the samples are about their means. Where they are not spread at all, their results
/// count.
int win_chance(std::span<const std::vector<Ending>> samples, int value);

}  // namespace plyground::territory
