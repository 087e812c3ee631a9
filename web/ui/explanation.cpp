#include "web/ui/explanation.h"

#include <cmath>

#include "web/ui/text.h"

namespace plyground::web {

void draw_explanation(Ui& ui) {
  constexpr float kWidest = 320;
  const ImVec2 padding{10, 7};
  const std::string& text = ui.output.explanation;
  if (text.empty()) return;

  const TextStyle style{.size = 12.5F, .color = ui.theme.surface};
  const float room = std::min(kWidest, ui.display.width - 2 * (kGap + padding.x));
  ImVec2 size;
  for (const std::string_view line : wrap(ui, text, room, style)) {
    size = {std::max(size.x, text_size(ui, line, style).x), size.y + line_height(style)};
  }
  size += padding * 2;

  // Above the subject, clear of a finger; near the pointer if the subject is large.
  constexpr float kReach = 40;
  const Rect& subject = ui.output.explained;
  const ImVec2 pointer = ImGui::GetMousePos();
  const ImVec2 focus = subject.contains(pointer) ? pointer : subject.centre();
  const float x = subject.width() < 2 * kReach ? subject.centre().x : focus.x;
  float y = std::max(subject.min.y, focus.y - kReach) - kGap - size.y;
  if (y < 0) y = std::min(subject.max.y, focus.y + kReach) + kGap;
  const float rightmost = std::max(kGap, ui.display.width - size.x - kGap);
  const Rect box = Rect::at({std::round(std::clamp(x - size.x / 2, kGap, rightmost)), y}, size);

  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(box.min, box.max, faded(ui.theme.text, 0.96F), kControlRounding);
  draw_wrapped(ui, list, Rect::at(box.min + padding, {room, 0}), text, style);
}

}  // namespace plyground::web
