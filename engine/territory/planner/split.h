// Stage 9: several loops at once, by splitting the team into crews.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/circuits.h"

namespace plyground::territory::planner {

struct Split {
  int gain = 0;
  std::vector<int> circuits;  // indices; a mason in none of them falls back on lone walls
};

/// The best way to share out the masons, given what each would gain with no loop to join.
/// O(3^masons + circuits).
Split split_team(std::span<const Circuit> circuits, std::span<const int> fallback_gains);

}  // namespace plyground::territory::planner
