#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/approach.h"
#include "plyground/territory/planner/graph.h"

namespace plyground::territory::planner {

/// Stages 1 to 5 for one position: all that G1 reads. It serves any horizon up to its own.
struct Survey {
  /// `starts` has an entry for each of the mover's masons.
  Survey(const Field& field, const Position& position, const ExtraGains& extras,
         std::span<const Start> starts, int horizon);

  int mason_count() const { return static_cast<int>(approaches.size()); }

  Ground ground;
  Gains gains;  // in units
  Terminals terminals;
  std::vector<Approach> approaches;
  Graph graph;
};

/// The mover's masons where they stand, free at once.
std::vector<Start> first_starts(const Position& position);

}  // namespace plyground::territory::planner
