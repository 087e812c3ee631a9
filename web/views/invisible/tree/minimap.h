#pragma once

#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {

/// The whole unfolded tree in small, with the part in view framed. Pressing on it goes there.
void draw_minimap(const Scene& scene, Viewport& viewport, const Rect& rect);

}  // namespace plyground::web::explorer
