#pragma once

#include "web/ui/layout.h"
#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// A heat map of the empty-stack values over the cards used by each player, under the best line.
void draw_map_panel(const Scene& scene, const Panel& panel);

/// The map alone, at the next place in a panel.
void draw_map(const Scene& scene, float height);

}  // namespace plyground::web::explorer
