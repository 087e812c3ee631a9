#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// What the selected node means, its moves, the sizes of the tree, and the exports.
class PositionPanel {
 public:
  /// `picture` is what the PNG shows.
  void draw(Scene& scene, const Rect& picture);

 private:
  int levels_ = 3;
};

}  // namespace plyground::web::explorer
