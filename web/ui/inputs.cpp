#include "web/ui/inputs.h"

#include <cmath>
#include <utility>

#include "plyground/text/scanner.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"

namespace plyground::web {
namespace {

bool change(int& value, std::int64_t wanted, Range range) {
  const auto allowed = static_cast<int>(std::clamp<std::int64_t>(wanted, range.min, range.max));
  return std::exchange(value, allowed) != allowed;
}

/// Messages are addressed by number.
int address_of(std::string_view id) {
  return static_cast<int>(std::hash<std::string_view>{}(id) & 0x7fffffff);
}

void request_text(Ui& ui, const char* topic, std::string_view id, const Message& label,
                  std::string_view initial) {
  ui.host.send({topic, address_of(id), ui.say(label), std::string(initial)});
}

/// A finger that first goes up or down is scrolling the panel.
bool drag_began_sideways() {
  enum Direction { kUnknown, kSideways, kVertical };
  int& began = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("drag"), kUnknown);
  const ImVec2 moved = ImGui::GetMouseDragDelta();
  if (moved == ImVec2()) {
    began = kUnknown;
  } else if (began == kUnknown) {
    began = std::abs(moved.x) > std::abs(moved.y) ? kSideways : kVertical;
  }
  return began == kSideways;
}

bool field(Ui& ui, std::string_view id, const std::string& name, const Rect& rect) {
  const Pressable state = pressable(ui, {std::string(id), name, rect});
  ui.paint().AddRect(rect.min, rect.max, state.hovered ? ui.theme.accent : ui.theme.line,
                     kControlRounding);
  return state.clicked;
}

}  // namespace

int adjusted(int value, Range range, std::string_view key) {
  constexpr std::int64_t kStepsInAPage = 10;
  const std::int64_t step = range.step;
  if (key == "ArrowRight" || key == "ArrowUp") change(value, value + step, range);
  if (key == "ArrowLeft" || key == "ArrowDown") change(value, value - step, range);
  if (key == "PageUp") change(value, value + step * kStepsInAPage, range);
  if (key == "PageDown") change(value, value - step * kStepsInAPage, range);
  if (key == "Home") return range.min;
  return key == "End" ? range.max : value;
}

bool slider_track(Ui& ui, std::string_view id, const Message& label, const Rect& rect, int& value,
                  Range range) {
  constexpr float kKnob = 7;
  const int before = value;
  const Rect track = rect.inset(kKnob + 1, rect.height() / 2 - 2);
  const double span = std::max(1.0, static_cast<double>(range.max) - range.min);
  const bool slides = !ui.touch() || drag_began_sideways();
  const Gesture gesture = surface(ui, id, rect, {.drags = slides});
  show_hand(gesture);
  if (slides ? gesture.held : gesture.clicked) {
    const double share = std::clamp((gesture.pointer.x - track.min.x) / track.width(), 0.0F, 1.0F);
    change(value, range.min + std::llround(share * span / range.step) * range.step, range);
  }
  value = adjusted(value, range,
                   ui.expose({std::string(id), ui.say(label), rect, Control::Role::kSlider, true,
                              value, range.min, range.max}));

  const ImVec2 knob = track.point(static_cast<float>((value - range.min) / span), 0.5F);
  ImDrawList& paint = ui.paint();
  paint.AddRectFilled(track.min, track.max, ui.theme.line, 2);
  paint.AddRectFilled(track.min, {knob.x, track.max.y}, ui.theme.accent, 2);
  if (gesture.held || (gesture.hovered && !ui.touch())) {
    paint.AddCircleFilled(knob, kKnob + 4, faded(ui.theme.accent, 0.2F));
  }
  paint.AddCircleFilled(knob, kKnob, ui.theme.accent);
  return value != before;
}

bool slider(Ui& ui, std::string_view id, const Message& label, int& value, Range range,
            std::string_view shown) {
  const float track_height = target_size(ui, 24);
  Rect heading = ui.place({0, ui.display.phone() ? 52.0F : 42.0F});
  const Rect rect = heading.cut_bottom(track_height);
  const Rect number = draw_text(ui, heading.point(1, 0), shown, {.bold = true, .anchor = {1, 0}});
  draw_text(ui, heading.min, ui.say(label),
            {.max_width = number.min.x - heading.min.x - kGap, .shrinks = true});
  return slider_track(ui, id, label, rect, value, range);
}

bool stepper(Ui& ui, std::string_view id, const Message& label, int& value, Range range) {
  const std::string name(id);
  const std::string shown = grouped(value);
  Rect rect = ui.place({0, control_height(ui)});
  const Rect more = rect.cut_right(rect.height());
  const Rect number = rect.cut_right(std::max(60.0F, text_size(ui, shown).x + 2 * kGap));
  const Rect less = rect.cut_right(rect.height());
  const std::string words = ui.say(label);
  const TextStyle style{.size = text_size(ui, words).x <= rect.width() ? kBodyText : 11.5F};
  const float height = wrapped_height(ui, words, rect.width(), style);
  draw_wrapped(ui, rect.inset(0, (rect.height() - height) / 2), words, style);
  draw_text(ui, number.centre(), shown, {.anchor = {0.5F, 0.5F}});

  std::int64_t wanted = value;
  if (icon_button(ui, name + "/less", icon::kMinus, {"ui:less", label}, less, value > range.min)) {
    wanted -= range.step;
  }
  if (field(ui, id, ui.say({"ui:value", label, shown}),
            number.inset(2, ui.display.phone() ? 0 : 2))) {
    request_text(ui, "ask-number", id, {"ui:number_between", label, range.min, range.max},
                 std::to_string(value));
  }
  if (icon_button(ui, name + "/more", icon::kPlus, {"ui:more", label}, more, value < range.max)) {
    wanted += range.step;
  }
  typed(ui, id, [&](std::string_view text) -> Result<void> {
    const std::optional<std::int64_t> entered = parse_integer(TidyText(text).text());
    if (!entered || *entered < range.min || *entered > range.max) {
      return fail({"ui:not_between", range.min, range.max});
    }
    wanted = *entered;
    return {};
  });
  return wanted != value && change(value, wanted, range);
}

void ask_text(Ui& ui, std::string_view id, const Message& label, std::string_view initial,
              bool multiline) {
  request_text(ui, multiline ? "ask-lines" : "ask-line", id, label, initial);
}

bool typed(Ui& ui, std::string_view id, const TextReader& read) {
  const std::vector<HostMessage> messages = ui.host.receive("typed", address_of(id));
  if (messages.empty()) return false;
  const Result<void> outcome = read(messages.back().body);
  ui.host.send({"refusal", address_of(id), outcome ? "" : ui.describe(outcome.error())});
  return outcome.has_value();
}

void text_field(Ui& ui, std::string_view id, const Message& label, std::string_view text,
                bool multiline) {
  const Rect rect = ui.place({0, control_height(ui)});
  if (field(ui, id, ui.say(label), rect)) ask_text(ui, id, label, text, multiline);
  const Rect inside = rect.inset(10, 0);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  draw_text(ui, inside.point(0, 0.5F), text.empty() ? ui.say(label) : first_line,
            {.color = text.empty() ? ui.theme.muted : ui.theme.text,
             .anchor = {0, 0.5F},
             .max_width = inside.width()});
}

}  // namespace plyground::web
