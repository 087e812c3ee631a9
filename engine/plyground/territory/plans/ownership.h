#pragma once

#include <array>
#include <cstdint>

#include "plyground/territory/position.h"

namespace plyground::territory {

/// How the board is expected to end: for each team and cell, a chance from 0 to 100. Both teams
/// may hold one cell, so their chances can add up to more.
struct Ownership {
  using Percents = std::array<std::array<std::uint8_t, kMaxSide>, kMaxSide>;  // by y, then x

  std::array<Percents, 2> territory{};
  std::array<Percents, 2> walls{};

  int territory_percent(Team team, Cell cell) const { return territory[team][cell.y][cell.x]; }
  int wall_percent(Team team, Cell cell) const { return walls[team][cell.y][cell.x]; }

  bool operator==(const Ownership&) const = default;
};

}  // namespace plyground::territory
