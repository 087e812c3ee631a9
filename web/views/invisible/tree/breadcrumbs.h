#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// The moves from the start to the selected node, or the last ones that fit. Each leads back there.
void draw_breadcrumbs(const Scene& scene, Rect rect);

}  // namespace plyground::web::explorer
