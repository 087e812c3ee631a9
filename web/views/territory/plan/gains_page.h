#pragma once

#include "web/views/territory/board/stroke.h"

namespace plyground::web {

/// The Plan tab's page for painting cell gains and f1, f2 and f3.
class GainsPage {
 public:
  static void draw_panel(Scene& scene);
  static void draw_overlay(Scene& scene, const BoardGeometry& board);
  void paint(Scene& scene, const BoardInput& input);

 private:
  Stroke stroke_;
};

}  // namespace plyground::web
