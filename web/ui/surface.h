#pragma once

#include <string_view>

#include "web/ui/ui.h"

namespace plyground::web {

/// What a mouse or fingers did on a surface in this frame.
struct Gesture {
  bool hovered = false;
  bool pressed = false;   // went down in this frame
  bool held = false;      // is down, wherever it has gone since
  bool dragging = false;  // is down, and has moved too far to be a click
  bool dropped = false;   // a drag ended
  bool clicked = false;
  bool double_clicked = false;  // the second click, for which `clicked` is true as well
  ImVec2 pointer;
  ImVec2 origin;   // where it went down
  ImVec2 pan;      // by dragging, two fingers, or a sideways wheel
  float zoom = 1;  // about `pointer`, by the wheel or a pinch
};

struct SurfaceStyle {
  bool drags = true;   // false leaves a finger's drag to scroll the panel
  bool zooms = false;  // true takes the wheel from the panel
};

/// Makes a rectangle respond to the pointer. Whatever comes later lies on top of it.
Gesture surface(Ui& ui, std::string_view id, const Rect& rect, SurfaceStyle style = {});

/// Shows a hand while a gesture's surface is hovered.
void show_hand(const Gesture& gesture);

}  // namespace plyground::web
