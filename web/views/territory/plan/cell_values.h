#pragma once

#include <functional>
#include <string>

#include "plyground/territory/field.h"
#include "web/ui/ui.h"
#include "web/views/territory/board/geometry.h"

namespace plyground::web {

/// Fades the board, so that what is drawn next can be read.
void draw_veil(Ui& ui, const BoardGeometry& board);

/// Writes a number as large as the cells allow, or not at all if that would be illegible.
void draw_value(Ui& ui, const BoardGeometry& board, ImVec2 centre, int value, Color color);

/// Tints each cell by its value, green above zero and red below, and writes those that are not 0
/// at the fraction `down` of the cell's height.
void draw_cell_values(Ui& ui, const BoardGeometry& board, const territory::Field& field,
                      const std::function<int(territory::Cell)>& value_of, float down = 0.5F);

}  // namespace plyground::web
