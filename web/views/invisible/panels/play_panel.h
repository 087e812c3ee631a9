#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// A game against the perfect player, and its review.
void draw_play_panel(Scene& scene);

}  // namespace plyground::web::explorer
