#pragma once

#include <optional>

#include "web/views/territory/plan/method.h"

namespace plyground::web {

/// The twelve arcs of a new wall as tiles in the panel. Returns the one under the pointer.
std::optional<int> draw_arc_tiles(Ui& ui, const Method& method, territory::Cell wall);

/// The same on the board, with the groups that they join. `lit` is drawn alone and in full.
void draw_arcs_layer(Ui& ui, const BoardGeometry& board, const Method& method, territory::Cell wall,
                     std::optional<int> lit);

}  // namespace plyground::web
