#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

/// The expected final margin as a bar in both teams' colours, team 1's at the top or the left.
/// Tests find it as "evaluation-bar".
class EvaluationBar {
 public:
  /// While the engine is on, takes its place out of the board's room, on a side that has some over.
  void draw(const Scene& scene, Rect& room);

 private:
  float share_ = 0.5F;  // team 0's
};

}  // namespace plyground::web
