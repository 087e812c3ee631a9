#pragma once

#include "web/ui/layout.h"
#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// A heat map of the empty-stack values over the cards used by each player, under the best line.
void draw_map_panel(const Scene& scene, const Panel& panel);

}  // namespace plyground::web::explorer
