// The layers of "how it works" that give a value to each cell or terminal.
#pragma once

#include "web/views/territory/plan/method.h"

namespace plyground::web {

void draw_gains_layer(Ui& ui, const BoardGeometry& board, const Method& method);
void draw_sums_layer(Ui& ui, const BoardGeometry& board, const Method& method);
void draw_groups_layer(Ui& ui, const BoardGeometry& board, const Method& method);
void draw_links_layer(Ui& ui, const BoardGeometry& board, const Method& method);

/// A dot on a terminal in its group's colour, larger if the group is merged.
void draw_terminal(Ui& ui, const BoardGeometry& board, const Method& method,
                   territory::Terminal terminal);

}  // namespace plyground::web
