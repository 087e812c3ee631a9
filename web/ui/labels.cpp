#include "web/ui/labels.h"

namespace plyground::web {
namespace {

float height_of(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  return static_cast<float>(wrap(ui, text, width, style).size()) * line_height(style);
}

}  // namespace

void title(Ui& ui, const Message& text, Color color) {
  paragraph(ui, text, {.size = kTitleText, .bold = true, .color = color});
}

void heading(Ui& ui, const Message& text) {
  const Rect rect = ui.place({0, 22});
  draw_text(ui, rect.point(0, 1), ui.say(text),
            {.size = kSmallText,
             .bold = true,
             .color = ui.theme.muted,
             .anchor = {0, 1},
             .max_width = rect.width()});
}

void paragraph(Ui& ui, const Message& text, const TextStyle& style) {
  const std::string words = ui.say(text);
  const float height = height_of(ui, words, ImGui::GetContentRegionAvail().x, style);
  draw_wrapped(ui, ui.place({0, height}), words, style);
}

void caption(Ui& ui, const Message& text) {
  paragraph(ui, text, {.size = kSmallText, .color = ui.theme.muted});
}

void callout(Ui& ui, const Message& text, Color tint) {
  const ImVec2 padding{11, 8};
  const TextStyle style{.size = 13};
  const std::string words = ui.say(text);
  const float width = ImGui::GetContentRegionAvail().x - 2 * padding.x;
  const Rect rect = ui.place({0, height_of(ui, words, width, style) + 2 * padding.y});
  ui.paint().AddRectFilled(rect.min, rect.max, faded(tint, 0.12F), kControlRounding);
  draw_wrapped(ui, rect.inset(padding.x, padding.y), words, style);
}

Rect fact(Ui& ui, const Message& label, std::string_view value, Color color) {
  const Rect rect = ui.place({0, 18});
  const Rect shown = draw_text(
      ui, rect.point(1, 0.5F), value,
      {.bold = true, .color = color, .anchor = {1, 0.5F}, .max_width = rect.width() * 0.7F});
  draw_text(
      ui, rect.point(0, 0.5F), ui.say(label),
      {.color = ui.theme.muted, .anchor = {0, 0.5F}, .max_width = shown.min.x - rect.min.x - kGap});
  return rect;
}

void progress_bar(Ui& ui, float share) {
  const Rect rect = ui.place({0, 6});
  ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.line, 3);
  if (share <= 0) return;
  ui.paint().AddRectFilled(rect.min, rect.point(std::min(share, 1.0F), 1), ui.theme.accent, 3);
}

Rect draw_chip(Ui& ui, ImVec2 position, std::string_view text, Color color, ImVec2 anchor) {
  const TextStyle style{.size = 11.5F, .bold = true, .color = color, .anchor = {0.5F, 0.5F}};
  const ImVec2 size = text_size(ui, text, style) + ImVec2(14, 6);
  const Rect rect = Rect::at(position - size * anchor, size);
  ui.paint().AddRectFilled(rect.min, rect.max, mix(ui.theme.surface, color, 0.15F), size.y / 2);
  draw_text(ui, rect.centre(), text, style);
  return rect;
}

}  // namespace plyground::web
