#include "web/ui/sheet.h"

#include <cmath>

#include <imgui_internal.h>

#include "web/ui/ui.h"

namespace plyground::web {

void Sheet::arrange(Ui& ui, const Rect& room, float rest_height) {
  constexpr float kShareToNextStop = 0.15F;
  const float below = std::max(1.0F, rest_height - kHeadHeight);
  const float above = std::max(1.0F, room.height() - rest_height);
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsMouseClicked(0) && Rect(rect_).cut_top(kHeadHeight).contains(io.MousePos)) {
    height_at_press_ = rect_.height();
  }
  const bool dragged = height_at_press_ && io.MouseDragMaxDistanceSqr[0] >=
                                               io.MouseDragThreshold * io.MouseDragThreshold;
  if (dragged && io.MouseDown[0] && ImGui::IsMousePosValid()) {
    ImGui::ClearActiveID();
    ui.output.drag_claimed = true;
    const float rise = *height_at_press_ + io.MouseClickedPos[0].y - io.MousePos.y - rest_height;
    level_ = std::clamp(1 + rise / (rise < 0 ? below : above), 0.0F, 2.0F);
  } else {
    if (dragged) {
      const bool rose = level_ > static_cast<float>(stop_);
      stop_ = static_cast<Stop>(static_cast<int>(rose ? std::ceil(level_ - kShareToNextStop)
                                                      : std::floor(level_ + kShareToNextStop)));
    }
    ui.approach(level_, static_cast<float>(stop_));
  }
  if (!io.MouseDown[0]) height_at_press_.reset();
  const float height = rest_height + (level_ - 1) * (level_ < 1 ? below : above);
  rect_ = Rect(room).cut_bottom(std::round(height));
}

}  // namespace plyground::web
