#pragma once

#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {

/// The tree under its breadcrumbs, with its key, the minimap, the tools and their keys. Returns the
/// place of the tree and the breadcrumbs alone.
Rect draw_canvas(Scene& scene, Viewport& viewport, const Rect& rect, bool narrow);

}  // namespace plyground::web::explorer
