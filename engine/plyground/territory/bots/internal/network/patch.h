// The cells around one, as the bits of one 128-bit register.
#pragma once

#include <algorithm>
#include <cstring>

#include "plyground/territory/bitboard.h"

namespace plyground::territory::network {

/// Nine columns of twelve rows, among which are the four above and the four below its centre. Row
/// y of the board is in lane y % 4, so that it is cut from a Bitboard with three aligned loads.
using Patch = std::uint32_t __attribute__((vector_size(16)));

inline constexpr int kPatchReach = 4;
inline constexpr int kPatchWidth = 2 * kPatchReach + 1;
inline constexpr int kPatchLanes = 4;
inline constexpr int kPatchBits = 128;

/// Where a cell lies among the bits depends on the centre's lane.
constexpr int patch_bit(int centre_lane, Cell offset) {
  const int row = centre_lane + kPatchReach + offset.y;
  return row % kPatchLanes * 32 + row / kPatchLanes * kPatchWidth + kPatchReach + offset.x;
}

inline Patch patch_of(const Bitboard& cells, Cell centre) {
  constexpr int kBlocks = kMaxSide / kPatchLanes;
  const int dropped = std::max(0, centre.x - kPatchReach);
  const int added = std::max(0, kPatchReach - centre.x);
  const auto block = [&](int index) {
    // Beyond the board it wraps round, which needs no branch, and is masked off.
    const unsigned at = centre.y / kPatchLanes - 1 + index;
    const std::uint32_t columns = at < kBlocks ? (1U << (kPatchWidth - added)) - 1 : 0;
    Patch rows;
    std::memcpy(&rows, &cells.rows[at % kBlocks * kPatchLanes], sizeof rows);
    return (rows >> dropped & columns) << (index * kPatchWidth);
  };
  return (block(0) | block(1) | block(2)) << added;
}

/// The cells whose neighbour above, or below, is in a patch.
inline Patch under(Patch cells) {
  return __builtin_shufflevector(cells << kPatchWidth, cells, 3, 4, 5, 6);
}
inline Patch over(Patch cells) {
  return __builtin_shufflevector(cells, cells >> kPatchWidth, 1, 2, 3, 4);
}

}  // namespace plyground::territory::network
