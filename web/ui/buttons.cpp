#include "web/ui/buttons.h"

#include <cfloat>
#include <cmath>

#include "web/ui/surface.h"
#include "web/ui/text.h"

namespace plyground::web {
namespace {

constexpr float kLabelSize = 13;
constexpr float kSidePadding = 11;
constexpr float kDisabledOpacity = 0.38F;

std::string with_icon(const char* icon, const std::string& label) {
  return icon == nullptr ? label : std::string(icon) + "  " + label;
}

struct ButtonColors {
  Color fill;
  Color text;
};

ButtonColors colors_of(const Theme& theme, const ButtonStyle& style, bool hovered) {
  ButtonColors colors{theme.sunken, theme.text};
  if (style.look == ButtonStyle::Look::kPrimary) colors = {theme.accent, theme.on_accent};
  if (style.on.value_or(false)) colors = {mix(theme.surface, theme.accent, 0.17F), theme.accent};
  if (hovered) {
    colors.fill = mix(colors.fill, theme.text, 0.08F);
  } else if (style.look == ButtonStyle::Look::kQuiet && !style.on.value_or(false)) {
    colors.fill = 0;
  }
  if (!style.enabled && style.look == ButtonStyle::Look::kPrimary)
    colors = {theme.sunken, theme.text};
  if (!style.enabled) colors.text = faded(colors.text, kDisabledOpacity);
  return colors;
}

void draw_segment(Ui& ui, const Rect& rect, const Choice& choice, bool stacked, Color color) {
  TextStyle style{.size = kLabelSize, .color = color, .anchor = {0.5F, 0.5F}};
  style.max_width = rect.width() - 2;
  if (!stacked) {
    draw_text(ui, rect.centre(), with_icon(choice.icon, ui.say(choice.label)), style);
    return;
  }
  draw_text(ui, rect.point(0.5F, 0.33F), choice.icon, style);
  style.size = 10.5F;
  draw_text(ui, rect.point(0.5F, 0.75F), ui.say(choice.label), style);
}

}  // namespace

Pressable pressable(Ui& ui, Control control) {
  Gesture gesture;
  if (control.enabled) gesture = surface(ui, control.id, control.rect, {.drags = false});
  show_hand(gesture);
  // A finger's last place is explained, and what a button brings under it was not asked about.
  if (gesture.clicked && ui.touch()) ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  const bool focused = control.enabled && ui.input.focused == control.id;
  const bool by_key = ui.expose(std::move(control)) == "Enter";
  return {.hovered = focused || (gesture.hovered && (!ui.touch() || gesture.held)),
          .clicked = gesture.clicked || by_key};
}

bool button(Ui& ui, std::string_view id, const Message& label, const ButtonStyle& style) {
  const std::string name = ui.say(label);
  const std::string shown = style.icon_only ? style.icon : with_icon(style.icon, name);
  TextStyle text{.size = style.icon_only ? kLabelSize + 2 : kLabelSize,
                 .bold = style.look == ButtonStyle::Look::kPrimary,
                 .anchor = {0.5F, 0.5F}};
  const float height = kControlHeight;
  const float fitted =
      style.icon_only ? height : std::ceil(text_size(ui, shown, text).x) + 2 * kSidePadding;
  const Rect rect =
      style.at ? *style.at : ui.place({style.width > 0 ? style.width : fitted, height});

  const Pressable state =
      pressable(ui, {.id = std::string(id),
                     .label = name,
                     .rect = rect,
                     .role = style.on ? Control::Role::kToggle : Control::Role::kButton,
                     .enabled = style.enabled,
                     .value = style.on.value_or(false) ? 1 : 0});
  const ButtonColors colors = colors_of(ui.theme, style, state.hovered);
  ui.paint().AddRectFilled(rect.min, rect.max, colors.fill, kControlRounding);
  text.color = colors.text;
  text.max_width = rect.width() - 4;
  draw_text(ui, rect.centre(), shown, text);
  if (style.icon_only && state.hovered) ui.explain(rect, label);
  return state.clicked;
}

bool icon_button(Ui& ui, std::string_view id, const char* icon, const Message& label,
                 const Rect& at, bool enabled) {
  return button(ui, id, label,
                {.icon = icon,
                 .icon_only = true,
                 .look = ButtonStyle::Look::kQuiet,
                 .enabled = enabled,
                 .at = at});
}

bool tool_button(Ui& ui, const KeyedTool& tool, const Rect& at, bool enabled) {
  const bool clicked = icon_button(ui, tool.id, tool.icon, tool.meaning, at, enabled);
  return (ui.key(tool.key, tool.meaning) || clicked) && enabled;
}

bool toggle(Ui& ui, std::string_view id, const Message& label, bool& on) {
  const ImVec2 track_size{30, 18};
  const std::string name = ui.say(label);
  Rect rect = ui.place({track_size.x + 2 * kGap + std::ceil(text_size(ui, name).x), 26});
  const Pressable state =
      pressable(ui, {std::string(id), name, rect, Control::Role::kToggle, true, on ? 1 : 0});
  if (state.clicked) on = !on;

  const Theme& theme = ui.theme;
  const Rect track = Rect::around(rect.cut_left(track_size.x).centre(), track_size);
  const float radius = track_size.y / 2;
  const Color fill = on ? theme.accent : mix(theme.line, theme.muted, state.hovered ? 0.5F : 0.3F);
  ui.paint().AddRectFilled(track.min, track.max, fill, radius);
  ui.paint().AddCircleFilled(track.inset(radius).point(on ? 1 : 0, 0), radius - 2.5F,
                             theme.surface);
  rect.cut_left(kGap);
  draw_text(ui, rect.point(0, 0.5F), name, {.anchor = {0, 0.5F}, .max_width = rect.width()});
  return state.clicked;
}

bool segmented(Ui& ui, std::string_view id, std::span<const Choice> choices, int& selected) {
  constexpr float kInset = 2;
  constexpr float kStackedHeight = 46;
  const float room = ImGui::GetContentRegionAvail().x - 2 * kInset;
  const auto count = static_cast<float>(choices.size());
  const auto width_of = [&ui](const Choice& choice, bool stacked) {
    const std::string label = with_icon(stacked ? nullptr : choice.icon, ui.say(choice.label));
    return text_size(ui, label, {.size = stacked ? 10.5F : kLabelSize}).x;
  };
  const auto spare = [&](bool stacked) {
    float left = room;
    for (const Choice& choice : choices) left -= width_of(choice, stacked);
    return left / count;
  };
  const bool stacked = spare(false) < kPadding && choices.front().icon != nullptr;
  const float extra = spare(stacked);

  const Rect track = ui.place({0, stacked ? kStackedHeight : kControlHeight});
  ui.paint().AddRectFilled(track.min, track.max, ui.theme.sunken, kControlRounding + 1);
  Rect rest = track.inset(kInset);
  const int before = selected;
  for (int index = 0; const Choice& choice : choices) {
    const Rect rect = rest.cut_left(std::round(width_of(choice, stacked) + extra));
    const bool chosen = index == before;
    const Pressable state = pressable(ui, {std::string(id) + '/' + choice.id, ui.say(choice.label),
                                           rect, Control::Role::kToggle, true, chosen ? 1 : 0});
    if (state.clicked) selected = index;
    if (chosen) {
      ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.surface, kControlRounding - 1);
      ui.paint().AddRect(rect.min, rect.max, ui.theme.line, kControlRounding - 1);
    }
    const Color resting = state.hovered ? ui.theme.text : ui.theme.muted;
    draw_segment(ui, rect, choice, stacked, chosen ? ui.theme.accent : resting);
    ++index;
  }
  return selected != before;
}

}  // namespace plyground::web
