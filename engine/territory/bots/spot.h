#pragma once

#include "plyground/territory/bitboard.h"

namespace plyground::territory {

/// A cell as an index into a table.
using Spot = std::uint16_t;
inline constexpr int kSpots = kMaxSide * kMaxSide;

template <typename Value>
using PerSpot = std::array<Value, kSpots>;

constexpr Spot spot_of(Cell cell) { return static_cast<Spot>(cell.y * kMaxSide + cell.x); }
constexpr Cell cell_of(Spot spot) { return {spot % kMaxSide, spot / kMaxSide}; }

}  // namespace plyground::territory
