#pragma once

#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {

/// A part of the drawn tree.
struct TreePart {
  enum class Kind { kNode, kMove, kCost, kTwin };

  Kind kind = Kind::kNode;
  int node = 0;
  Rect rect;
};

/// Draws what is in view, in less detail as it gets smaller, and returns the part under `pointer`.
/// The time taken follows the number of pixels filled, not the size of the tree.
std::optional<TreePart> paint_tree(const Scene& scene, const Viewport& viewport, ImVec2 pointer);

}  // namespace plyground::web::explorer
