#pragma once

#include "web/views/invisible/tree/node_art.h"

namespace plyground::web::explorer {

/// Draws what is in view, in less detail as it gets smaller, and returns the part under `pointer`.
/// The time taken follows the number of pixels filled, not the size of the tree.
std::optional<TreePart> paint_tree(const Scene& scene, const Viewport& viewport, ImVec2 pointer);

}  // namespace plyground::web::explorer
