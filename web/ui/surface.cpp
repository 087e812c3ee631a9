#include "web/ui/surface.h"

#include <cmath>

#include <imgui_internal.h>

namespace plyground::web {

Gesture surface(Ui& ui, std::string_view id, const Rect& rect, SurfaceStyle style) {
  constexpr float kWheelPixelsPerDoubling = 360;
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiID key = ImGui::GetID(id.data(), id.data() + id.size());
  const ImRect bounds(rect.min, rect.max);
  Gesture gesture{.pointer = io.MousePos, .origin = io.MouseClickedPos[0]};
  ui.mark(id, rect);
  if (!ImGui::ItemAdd(bounds, key, nullptr, ImGuiItemFlags_NoNav)) return gesture;

  const bool was_held = ImGui::GetActiveID() == key;
  const bool released_inside = ImGui::ButtonBehavior(bounds, key, &gesture.hovered, &gesture.held,
                                                     ImGuiButtonFlags_AllowOverlap);
  const bool moved = io.MouseDragMaxDistanceSqr[0] >= io.MouseDragThreshold * io.MouseDragThreshold;
  gesture.pressed = gesture.held && !was_held;
  gesture.dragging = gesture.held && moved && style.drags;
  gesture.dropped = was_held && !gesture.held && moved && style.drags;
  gesture.clicked = released_inside && !gesture.dropped && !ui.input.press_cancelled;
  gesture.double_clicked = gesture.clicked && io.MouseClickedLastCount[0] == 2;
  if (gesture.held && style.drags) ui.output.drag_claimed = true;
  if (gesture.dragging) gesture.pan = io.MouseDelta;

  if (style.zooms && ui.pointing_at(rect)) {
    ui.output.wheel_claimed = true;
    gesture.zoom = ui.input.pinch * std::exp2(-ui.input.wheel.y / kWheelPixelsPerDoubling);
    gesture.pan += ui.input.pinch_pan - ImVec2(ui.input.wheel.x, 0);
  }
  return gesture;
}

void show_hand(const Gesture& gesture) {
  if (gesture.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

}  // namespace plyground::web
