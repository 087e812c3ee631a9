#pragma once

#include <cmath>
#include <optional>

#include "plyground/territory/cell.h"
#include "web/ui/geometry.h"

namespace plyground::web {

/// Where the cells are on the screen.
struct BoardGeometry {
  Rect rect;
  float cell_size = 1;
  Rect visible;  // the part that is in view, with the coordinates beside it
  std::optional<territory::Cell> key_cursor;  // while the keys point, in the pointer's place

  /// Also for cells off the board.
  ImVec2 centre(territory::Cell cell) const {
    return rect.min + ImVec2(cell.x + 0.5F, cell.y + 0.5F) * cell_size;
  }

  Rect cell_rect(territory::Cell cell) const {
    return Rect::around(centre(cell), {cell_size, cell_size});
  }

  std::optional<territory::Cell> cell_at(ImVec2 point) const {
    if (!rect.inset(0.01F).contains(point)) return std::nullopt;
    const ImVec2 place = (point - rect.min) / cell_size;
    return territory::Cell(static_cast<int>(place.x), static_cast<int>(place.y));
  }
};

}  // namespace plyground::web
