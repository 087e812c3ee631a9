#include "web/ui/labels.h"

namespace plyground::web {
namespace {

/// The sentence, which it also puts where a screen reader can browse it.
std::string as_prose(Ui& ui, const Message& text) {
  std::string words = ui.say(text);
  ui.output.prose.append(words) += '\n';
  return words;
}

}  // namespace

void title(Ui& ui, const Message& text, Color color) {
  ui.announce(text);
  paragraph(ui, text, {.size = kTitleText, .bold = true, .color = color});
}

void heading(Ui& ui, const Message& text) {
  constexpr float kSpaceAbove = 6;
  const TextStyle style{.size = kSmallText, .bold = true, .color = ui.theme.muted};
  const std::string words = as_prose(ui, text);
  const float height = wrapped_height(ui, words, ImGui::GetContentRegionAvail().x, style);
  draw_wrapped(ui, ui.place({0, height + kSpaceAbove - 1}).inset(0, kSpaceAbove), words, style);
}

void paragraph(Ui& ui, const Message& text, const TextStyle& style) {
  const std::string words = as_prose(ui, text);
  const float height = wrapped_height(ui, words, ImGui::GetContentRegionAvail().x, style);
  draw_wrapped(ui, ui.place({0, height}), words, style);
}

void caption(Ui& ui, const Message& text) {
  paragraph(ui, text, {.size = kSmallText, .color = ui.theme.muted});
}

void callout(Ui& ui, const Message& text, Color tint) {
  ui.announce(text);
  const ImVec2 padding{11, 8};
  const TextStyle style{.size = 13};
  const std::string words = as_prose(ui, text);
  const float width = ImGui::GetContentRegionAvail().x - 2 * padding.x;
  const Rect rect = ui.place({0, wrapped_height(ui, words, width, style) + 2 * padding.y});
  ui.paint().AddRectFilled(rect.min, rect.max, faded(tint, 0.12F), kControlRounding);
  draw_wrapped(ui, rect.inset(padding.x, padding.y), words, style);
}

void error_callout(Ui& ui, const Error& error) {
  callout(ui, verbatim(ui.describe(error)), ui.theme.bad);
}

Rect fact(Ui& ui, const Message& label, std::string_view value, Color color) {
  as_prose(ui, {"ui:value", label, value});
  const Rect rect = ui.place({0, 18});
  const Rect shown = draw_text(
      ui, rect.point(1, 0.5F), value,
      {.bold = true, .color = color, .anchor = {1, 0.5F}, .max_width = rect.width() * 0.7F});
  draw_text(ui, rect.point(0, 0.5F), ui.say(label),
            {.color = ui.theme.muted,
             .anchor = {0, 0.5F},
             .max_width = shown.min.x - rect.min.x - kGap,
             .shrinks = true});
  return rect;
}

void divider(Ui& ui) {
  const Rect rect = ui.place({0, 1});
  ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.line);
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
