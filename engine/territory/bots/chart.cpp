#include "plyground/territory/bots/chart.h"

#include <algorithm>

namespace plyground::territory {
namespace {

using Lanes = Chart::Lanes;

constexpr Lanes kZeros{};
constexpr Lanes kUnreached = kZeros + Chart::kNever;
/// All bits for true, which is also -1.
constexpr std::array<Lanes, 2> kMasks{kZeros, ~kZeros};

Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }

bool any(Lanes lanes) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return (words[0] | words[1]) != 0;
}

}  // namespace

std::vector<Chart::Step> Chart::steps_of(int width, int height, const Bitboard& open,
                                         const Bitboard& walled) {
  const Bitboard ground = open | walled;
  std::vector<Step> steps(static_cast<std::size_t>(width) * height);
  std::size_t count = 0;
  // Slants of a knight's move keep neighbours in reading order, but no cell waits for the last.
  for (int slant = 0; slant < width + 2 * height; ++slant) {
    for (int y = std::max(0, (slant - width + 2) / 2); y <= std::min(slant / 2, height - 1); ++y) {
      const Cell cell{slant - 2 * y, y};
      steps[count] = {index_of(cell, width + 1), walled.contains(cell)};
      count += ground.contains(cell) ? 1 : 0;
    }
  }
  steps.resize(count);
  return steps;
}

Chart::Chart(int width, int height)
    : cells_(index_of({width, height}, width + 1) + 1, kUnreached), row_(width + 1) {}

void Chart::spread(std::span<const Step> steps) {
  // Once a sweep changes nothing, the opposite one before it has nothing to add either.
  sweep<1>(steps);
  while (sweep<-1>(steps) && sweep<1>(steps)) {
  }
}

/// Takes every step that leads on in reading order, or against it for a way of -1.
template <int kWay>
bool Chart::sweep(std::span<const Step> steps) {
  Lanes* const cells = cells_.data();
  const int row = kWay * row_;
  Lanes changes{};
  for (std::size_t done = 0; done < steps.size(); ++done) {
    const Step step = steps[kWay > 0 ? done : steps.size() - 1 - done];
    Lanes* const here = cells + step.index;
    const Lanes walled = kMasks[step.walled ? 1 : 0];
    const Lanes by_side = least(here[-kWay], here[-row]) - walled;
    const Lanes by_corner = least(here[-row - 1], here[-row + 1]) | walled;
    const Lanes best = least(*here, least(by_side, by_corner) + 1);
    changes |= best ^ *here;
    *here = best;
  }
  return any(changes);
}

Chart Chart::beside(std::span<const Step> steps) const {
  Chart nearest;
  nearest.cells_.assign(cells_.size(), kUnreached);
  nearest.row_ = row_;
  Lanes* const cells = nearest.cells_.data();
  const std::array sides{-row_, -1, 1, row_};
  for (const Step stand : steps) {
    const Lanes turns = cells_[stand.index];
    for (const int side : sides)
      cells[stand.index + side] = least(cells[stand.index + side], turns);
  }
  return nearest;
}

}  // namespace plyground::territory
