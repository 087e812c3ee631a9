#pragma once

#include <cstdint>
#include <vector>

#include "plyground/territory/cell.h"

namespace plyground::territory {

inline constexpr int kMaxHorizon = 10;  // in a team's own turns
inline constexpr int kMaxExtraGain = 9999;
inline constexpr int kEveryTurn = 0;

/// What an extra gain rewards.
enum class GainKind : std::uint8_t {
  kEnclose,  // the plan newly encloses the cell; added to the cell's gain w
  kEnter,    // f1: a mason steps onto the cell in that turn
  kStand,    // f2: a mason is on the cell after that turn
  kBuild,    // f3: a wall is built on the cell in that turn
};

/// Points that steer the planner on top of the match's own. They never count in a reported gain.
struct ExtraGain {
  GainKind kind = GainKind::kEnclose;
  Cell cell;
  int turn = kEveryTurn;  // or one of the plan's turns, from 1; kEnclose ignores it
  int points = 0;         // within ±kMaxExtraGain

  bool operator==(const ExtraGain&) const = default;
};

/// Gains for the same cell and turn add up.
using ExtraGains = std::vector<ExtraGain>;

}  // namespace plyground::territory
