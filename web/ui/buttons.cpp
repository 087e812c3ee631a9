#include "web/ui/buttons.h"

#include <cfloat>
#include <cmath>

#include <imgui_internal.h>

#include "web/ui/icons.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"

namespace plyground::web {
namespace {

constexpr float kLabelSize = 13;
constexpr float kStackedLabelSize = 10.5F;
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
  style.shrinks = true;
  if (!stacked) {
    draw_text(ui, rect.centre(), with_icon(choice.icon, ui.say(choice.label)), style);
    return;
  }
  draw_text(ui, rect.point(0.5F, 0.33F), choice.icon, style);
  style.size = kStackedLabelSize;
  draw_text(ui, rect.point(0.5F, 0.75F), ui.say(choice.label), style);
}

/// `reserved` is room to leave on the right.
bool draw_segments(Ui& ui, std::string_view id, std::span<const Choice> choices, int& selected,
                   float reserved) {
  constexpr float kInset = 2;
  constexpr float kStackedHeight = 46;
  const float width = ImGui::GetContentRegionAvail().x - reserved;
  const auto count = static_cast<float>(choices.size());
  const float least = std::min(target_size(ui, 0), (width - 2 * kInset) / count);
  const auto width_of = [&](const Choice& choice, bool stacked) {
    const std::string label = with_icon(stacked ? nullptr : choice.icon, ui.say(choice.label));
    return std::max(least,
                    text_size(ui, label, {.size = stacked ? kStackedLabelSize : kLabelSize}).x);
  };
  const auto total = [&](bool stacked) {
    float sum = 2 * kInset;
    for (const Choice& choice : choices) sum += width_of(choice, stacked);
    return sum;
  };
  const bool stacked = width - total(false) < count * kPadding && choices.front().icon != nullptr;
  const float spare = width - total(stacked);
  // Spare room is shared evenly. What is lacking comes from the widest.
  const float kept = spare < 0 ? 1 + spare / (total(stacked) - 2 * kInset - count * least) : 1;

  const float height = ui.display.phone() ? kTouchTarget
                       : stacked          ? kStackedHeight
                                          : kControlHeight;
  const Rect track = ui.place({width, height});
  ui.paint().AddRectFilled(track.min, track.max, ui.theme.sunken, kControlRounding + 1);
  Rect rest = track.inset(kInset, 0);
  const int before = selected;
  for (int index = 0; const Choice& choice : choices) {
    const Rect target = rest.cut_left(least + (width_of(choice, stacked) - least) * kept +
                                      std::max(spare, 0.0F) / count);
    const Rect rect = Rect{ImFloor(target.min), ImFloor(target.max)}.inset(0, kInset);
    const bool chosen = index == before;
    const Pressable state = pressable(ui, {std::string(id) + '/' + choice.id, ui.say(choice.label),
                                           target, Control::Role::kToggle, true, chosen ? 1 : 0});
    if (state.clicked) selected = index;
    if (state.clicked && reserved > 0) ui.sheet.show_panel();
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
  const float height = control_height(ui);
  const float fitted =
      style.icon_only ? height : std::ceil(text_size(ui, shown, text).x) + 2 * kSidePadding;
  const Rect rect =
      style.at ? *style.at
               : ui.place({target_size(ui, style.width > 0 ? style.width : fitted), height});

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
  text.shrinks = true;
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

void code_panel_button(Ui& ui) {
  if (button(ui, "show-code", "ui:show_code", {.icon = icon::kBug}))
    ui.host.send({.topic = "show-code"});
}

bool toggle(Ui& ui, std::string_view id, const Message& label, bool& on) {
  const ImVec2 track_size{30, 18};
  const std::string name = ui.say(label);
  const float indent = track_size.x + kGap;
  const float text_height = wrapped_height(ui, name, ImGui::GetContentRegionAvail().x - indent);
  Rect rect = ui.place(
      {indent + kGap + std::ceil(text_size(ui, name).x), target_size(ui, text_height + 6)});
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
  draw_wrapped(ui, rect.inset(0, (rect.height() - text_height) / 2), name);
  return state.clicked;
}

bool segmented(Ui& ui, std::string_view id, std::span<const Choice> choices, int& selected) {
  // Two rows, where one would be too narrow for fingers.
  const float needed = static_cast<float>(choices.size()) * target_size(ui, 0) + kGap / 2;
  const std::size_t upper =
      needed > ImGui::GetContentRegionAvail().x ? (choices.size() + 1) / 2 : choices.size();
  const bool changed = draw_segments(ui, id, choices.first(upper), selected, 0);
  if (upper == choices.size()) return changed;
  int lower = selected - static_cast<int>(upper);
  if (!draw_segments(ui, id, choices.subspan(upper), lower, 0)) return changed;
  selected = static_cast<int>(upper) + lower;
  return true;
}

void sheet_button(Ui& ui, const Rect& at) {
  using Stop = Sheet::Stop;
  const bool full = ui.sheet.stop() == Stop::kFull;
  if (icon_button(ui, "sheet", full ? icon::kChevronDown : icon::kChevronUp,
                  full ? "ui:lower_sheet" : "ui:raise_sheet", at)) {
    ui.sheet.move_to(ui.sheet.stop() == Stop::kRest ? Stop::kFull : Stop::kRest);
  }
}

bool tab_bar(Ui& ui, std::span<const Choice> choices, int& selected) {
  if (!ui.display.upright()) return !ui.question && segmented(ui, "tab", choices, selected);
  if (ui.question) {
    Rect head = ui.place({0, kTouchTarget});
    sheet_button(ui, head.cut_right(kTouchTarget));
    draw_text(ui, head.point(0, 0.5F), ui.say("lesson:details"), {.anchor = {0, 0.5F}});
    return false;
  }
  const bool changed = draw_segments(ui, "tab", choices, selected, kTouchTarget);
  const ImVec2 corner{ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y};
  sheet_button(ui, Rect::at(corner, {kTouchTarget, kTouchTarget}));
  return changed;
}

}  // namespace plyground::web
