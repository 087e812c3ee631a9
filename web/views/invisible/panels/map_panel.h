#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// A heat map of the empty-stack values over the cards used by each player, under the best line.
void draw_map_panel(const Scene& scene);

}  // namespace plyground::web::explorer
