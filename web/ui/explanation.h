#pragma once

#include "web/ui/ui.h"

namespace plyground::web {

/// Draws the sentence that the frame chose with `Ui::explain`, above everything else.
void draw_explanation(Ui& ui);

}  // namespace plyground::web
