#include "web/views/speed/bars/time_axis.h"

#include <cmath>

#include "web/ui/text.h"

namespace plyground::web::speed_view {
namespace {

constexpr float kTickText = 10.5F;
constexpr float kLeastTickGap = 64;

/// The smallest of 1, 2, 5, 10, 20, ... that keeps the labels apart.
int tick_step_ms(const TimeAxis& axis) {
  const float least_ms = axis.span_ms * kLeastTickGap / std::max(axis.rect.width(), kLeastTickGap);
  for (int decade = 1;; decade *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (static_cast<float>(digit * decade) >= least_ms) return digit * decade;
    }
  }
}

}  // namespace

Rect TimeAxis::between(const Rect& lane, int from_ms, int to_ms) const {
  const auto edge = [this](int at_ms) {
    return std::clamp(x(static_cast<float>(at_ms)), rect.min.x - kBleed, rect.max.x + kBleed);
  };
  return {{edge(from_ms), lane.min.y}, {edge(to_ms), lane.max.y}};
}

void draw_ruler(Ui& ui, const TimeAxis& axis, const Rect& ruler, float playhead_ms) {
  constexpr float kHalfTag = 24;
  const float playhead_x = axis.x(playhead_ms);
  const int step_ms = tick_step_ms(axis);
  const int last_ms = static_cast<int>(axis.start_ms + axis.span_ms);
  for (int at_ms = static_cast<int>(axis.start_ms) / step_ms * step_ms; at_ms <= last_ms;
       at_ms += step_ms) {
    const float x = std::round(axis.x(static_cast<float>(at_ms)));
    ui.paint().AddRectFilled({x, ruler.point(0, 0.2F).y}, {x + 1, axis.rect.max.y},
                             faded(ui.theme.line, 0.7F));
    const std::string label = grouped(at_ms);
    const TextStyle style{.size = kTickText, .color = ui.theme.muted, .anchor = {0, 0.5F}};
    const float left = x + 4;
    const float right = left + text_size(ui, label, style).x;
    const bool clear = left > playhead_x + kHalfTag || right < playhead_x - kHalfTag;
    if (clear && left >= ruler.min.x && right <= ruler.max.x + kBleed)
      draw_text(ui, {left, ruler.centre().y}, label, style);
  }
}

void draw_playhead(Ui& ui, const TimeAxis& axis, const Rect& ruler, float time_ms) {
  const float x = axis.x(time_ms);
  if (x < axis.rect.min.x - 1 || x > axis.rect.max.x + 1) return;
  const std::string label = grouped(std::lround(time_ms));
  const TextStyle style{
      .size = kTickText, .bold = true, .color = ui.theme.surface, .anchor = {0.5F, 0.5F}};
  const ImVec2 size{text_size(ui, label, style).x + 12, ruler.height() - 3};
  const float centre =
      std::max(ruler.min.x + size.x / 2 - 3, std::min(x, ruler.max.x - size.x / 2 + 3));
  const Rect tag = Rect::around({centre, ruler.centre().y}, size);
  ui.paint().AddRectFilled({x - 0.75F, tag.centre().y}, {x + 0.75F, axis.rect.max.y}, ui.theme.text,
                           0.5F);
  ui.paint().AddRectFilled(tag.min, tag.max, ui.theme.text, 5);
  draw_text(ui, tag.centre(), label, style);
}

void draw_dashes(Ui& ui, ImVec2 from, ImVec2 to, Color color) {
  constexpr float kPitch = 6;
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  for (int dash = 0; dash * kPitch < length; ++dash) {
    const float start = dash * kPitch / length;
    const float end = std::min(1.0F, (dash + 0.55F) * kPitch / length);
    ui.paint().AddLine(lerp(from, to, start), lerp(from, to, end), color, 1.25F);
  }
}

}  // namespace plyground::web::speed_view
