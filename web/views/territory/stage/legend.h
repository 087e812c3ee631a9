#pragma once

#include "web/ui/ui.h"

namespace plyground::web {

/// A key to the board, made by its own shader, at the next place in the panel.
void draw_legend(Ui& ui);

}  // namespace plyground::web
