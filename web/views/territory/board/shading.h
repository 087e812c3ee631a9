#pragma once

#include "web/ui/ui.h"
#include "web/views/territory/mode.h"

namespace plyground::web {

/// A board on its way from one position to the next.
struct BoardMotion {
  Preview now;
  territory::Position before;
  float progress = 1;  // from 0 to 1

  /// Where a mason is drawn, in cells from the board's corner.
  ImVec2 mason_place(territory::Team team, int mason) const;
};

/// The walls at which a rampart ends, so that a gap lies between two of them. A ring has none.
territory::Bitboard towers_of(const territory::Bitboard& walls);

/// The inputs of shaders/board.frag.
Shading board_shading(const Theme& theme, const BoardMotion& motion);

}  // namespace plyground::web
