#pragma once

#include <array>

#include "web/ui/geometry.h"

namespace plyground::web {

/// The parts of the stage. One for which there is no room has no height.
struct StageLayout {
  Rect board;
  std::array<Rect, 2> scores;
  Rect standing;  // who leads, where the graph has no caption to say so
  Rect graph;
  Rect inspector;
};

/// Puts all else beside the board or above and below it, whichever leaves the larger board.
/// A `long_standing` is one that also gives the assumed coefficients.
StageLayout lay_out_stage(const Rect& stage, bool long_standing);

}  // namespace plyground::web
