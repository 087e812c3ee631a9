#pragma once

#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// How the game differs from the original, and all that the deck editor does, as buttons; also the
/// five durations. `swaps` are the current deal's `decisive_swaps`.
void draw_what_if_panel(Ui& ui, SpeedStudy& study, const Scene& scene,
                        const std::vector<int>& swaps);

}  // namespace plyground::web::speed_view
