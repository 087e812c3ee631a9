// Stage 3: the twelve ways in which a new wall can carry a loop from one corner to another.
#pragma once

#include <array>
#include <vector>

#include "plyground/territory/planner/terminals.h"

namespace plyground::territory::planner {

struct Arc {
  Terminal from;
  Terminal to;
  /// -J(from) + the way anticlockwise round the cell + J(to) + the wall's own gain.
  /// Passing anticlockwise leaves the wall outside a clockwise loop.
  int gain = 0;
};

inline constexpr int kArcsPerWall = 12;

std::array<Arc, kArcsPerWall> wall_arcs(const Gains& gains, const Terminals& terminals, Cell cell);

/// The corners that a loop passes on its way round a new wall, ends included.
std::vector<Terminal> way_round(Cell cell, Terminal from, Terminal to);

}  // namespace plyground::territory::planner
