// Stage 8, G2: the stretches of several masons, chained into a closed loop.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/stretches.h"

namespace plyground::territory::planner {

/// A set of masons, a bit for each.
using Crew = unsigned;

/// A loop as G2 knows it: who builds from which group to which, but not yet the walls.
struct Circuit {
  struct Leg {
    int mason = 0;
    Group from = 0;
    Group to = 0;

    bool operator==(const Leg&) const = default;
  };

  Crew crew = 0;
  Value gain = 0;
  std::vector<Leg> legs;  // clockwise
};

/// For each crew, the best loop of positive gain from each block of start groups; best first.
/// O(2^masons × masons × starts × entries / lanes).
std::vector<Circuit> find_circuits(std::span<const StretchTable> tables, int group_count,
                                   int threads);

}  // namespace plyground::territory::planner
