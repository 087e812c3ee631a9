#include "web/views/speed/bars/timing_bars.h"

#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/layout.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/speed/bars/bar_art.h"
#include "web/views/speed/bars/lanes.h"
#include "web/views/speed/moments.h"

namespace plyground::web::speed_view {
namespace {

constexpr float kTopMargin = 4;
constexpr float kRulerHeight = 20;
constexpr float kLegendHeight = 24;
constexpr float kEndMargin = 30;  // for the trophy and the last card
constexpr float kShortestSpanMs = 200;
constexpr float kLiveSpanMs = 12'000;

float tool_width(const Ui& ui) { return target_size(ui, 28); }
float tools_height(const Ui& ui) { return ui.display.phone() ? kTopMargin : 38; }

/// An icon and a count between two buttons, which lead through a list of times.
void draw_jumps(Ui& ui, Rect& row, const std::string& label, const std::vector<int>& times_ms,
                const KeyedTool& back, const KeyedTool& forward, int& cursor_ms) {
  const auto draw_button = [&](const KeyedTool& tool, int direction) {
    const std::optional<int> target = nearest(times_ms, cursor_ms, direction);
    if (tool_button(ui, tool, row.cut_left(tool_width(ui)), target.has_value()))
      cursor_ms = *target;
  };
  const TextStyle style{.size = kSmallText, .anchor = {0.5F, 0.5F}};
  const float label_width = text_size(ui, label, style).x + 6;
  const Rect pill = Rect::at(row.min, {label_width + 2 * tool_width(ui), row.height()});
  ui.paint().AddRect(pill.min, pill.max, ui.theme.line, kControlRounding);
  draw_button(back, -1);
  draw_text(ui, row.cut_left(label_width).centre(), label, style);
  draw_button(forward, 1);
  row.cut_left(kGap - 2);
}

void draw_jump_tools(Ui& ui, Rect row, const Scene& scene, bool compact, int& cursor_ms) {
  const auto label = [&](const char* glyph, const char* kind, std::size_t count) {
    return glyph + (' ' + (compact ? std::to_string(count) : ui.say({kind, count})));
  };
  const std::vector<int> races_ms = race_times(scene.timeline);
  const std::vector<int>& dead_ends_ms = scene.timeline.dead_ends_ms;
  draw_jumps(ui, row, label(icon::kZap, "speed:count_races", races_ms.size()), races_ms,
             {"previous-race", icon::kChevronLeft, "N", "speed:previous_race"},
             {"next-race", icon::kChevronRight, "n", "speed:next_race"}, cursor_ms);
  draw_jumps(ui, row, label(icon::kBan, "speed:count_dead_ends", dead_ends_ms.size()), dead_ends_ms,
             {"previous-dead-end", icon::kChevronLeft, "D", "speed:previous_dead_end"},
             {"next-dead-end", icon::kChevronRight, "d", "speed:next_dead_end"}, cursor_ms);
}

}  // namespace

float TimingBars::height(const Ui& ui, const Scene& scene, bool compact) {
  return kTopMargin + kRulerHeight + Lanes::height(scene, compact) + (compact ? 0 : kLegendHeight) +
         tools_height(ui);
}

bool TimingBars::draw(Ui& ui, const Frame& frame, SpeedStudy& study, const Scene& scene) {
  const int cursor_before_ms = study.cursor_ms;
  const Panel card(ui, "bars", frame.rect, {.scrolls = false, .padding = 0});
  Rect room = frame.rect.inset(frame.compact ? kGap : kPadding, 0);
  Rect tools = room.cut_bottom(tools_height(ui));
  const Rect picture{frame.stage.min, {frame.stage.max.x, tools.min.y}};
  tools = tools.inset(0, 5);
  room.cut_top(kTopMargin);
  const Rect names = room.cut_left(frame.compact ? 52 : 76);
  const Rect ruler = room.cut_top(kRulerHeight);
  axis_.rect = room.cut_top(Lanes::height(scene, frame.compact));
  whole_ms_ = std::max(1, scene.length_ms()) / std::max(0.5F, 1 - kEndMargin / ruler.width());

  if (!ui.display.phone() && frame.live) {
    draw_text(ui, tools.point(0, 0.5F), ui.say("speed:duel_hint"), {.anchor = {0, 0.5F}});
  } else if (!ui.display.phone()) {
    draw_picture_tools(ui, tools, picture, study, scene);
    draw_jump_tools(ui, tools, scene, frame.compact, study.cursor_ms);
  }
  const Gesture scrub = surface(ui, "ruler", ruler);
  const Gesture gesture = surface(ui, "lanes", axis_.rect, {.zooms = true});
  if (!frame.live && (gesture.zoom != 1 || gesture.pan.x != 0)) {
    const float share = (gesture.pointer.x - ruler.min.x) / ruler.width();
    const float span_ms =
        std::clamp(axis_.span_ms / gesture.zoom, std::min(kShortestSpanMs, whole_ms_), whole_ms_);
    const float start_ms = axis_.time_ms(gesture.pointer.x - gesture.pan.x) - share * span_ms;
    axis_.start_ms = std::clamp(start_ms, 0.0F, whole_ms_ - span_ms);
    axis_.span_ms = span_ms;
    set_window(ui, study, axis_.start_ms, span_ms);
  } else if (!gesture.held) {
    move_camera(ui, frame, study);
  }

  const Lanes lanes(scene, axis_.rect, frame.compact);
  lanes.draw_names(ui, names.min.x, names.width() - kBleed);
  draw_text(ui, {names.min.x, ruler.centre().y}, "ms",
            {.size = 10.5F, .color = ui.theme.muted, .anchor = {0, 0.5F}});
  if (!frame.compact) draw_legend(ui, room.cut_top(kLegendHeight));
  ImGui::PushClipRect(ruler.min - ImVec2(kBleed, 0), axis_.rect.max + ImVec2(kBleed, 0), true);
  draw_ruler(ui, axis_, ruler, frame.time_ms);
  const speed::Bar* pointed = lanes.draw(ui, axis_, study.selected_bar);
  draw_playhead(ui, axis_, ruler, frame.time_ms);
  ImGui::PopClipRect();
  if (gesture.dragging) ui.output.explanation.clear();
  if (frame.live) return false;

  if (scrub.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (scrub.held || gesture.clicked) {
    const float time_ms =
        std::clamp(axis_.time_ms(gesture.pointer.x), 0.0F, static_cast<float>(scene.length_ms()));
    study.cursor_ms = static_cast<int>(time_ms);
    if (gesture.clicked)
      study.selected_bar = pointed != nullptr ? std::optional(pointed->event) : std::nullopt;
    ui.navigated();
  }
  if (study.cursor_ms != cursor_before_ms) ui.navigated();
  return study.cursor_ms != cursor_before_ms;
}

bool TimingBars::place_tools(Ui& ui, SpeedStudy& study, const Scene& scene) {
  const int cursor_before_ms = study.cursor_ms;
  draw_jump_tools(ui, ui.place({0, kTouchTarget}), scene, true, study.cursor_ms);
  Rect row = ui.place({4 * kTouchTarget, kTouchTarget});
  draw_picture_tools(ui, row, ui.output.picture, study, scene);
  if (study.cursor_ms != cursor_before_ms) ui.navigated();
  return study.cursor_ms != cursor_before_ms;
}

void TimingBars::draw_picture_tools(Ui& ui, Rect& row, const Rect& picture, SpeedStudy& study,
                                    const Scene& scene) {
  if (icon_button(ui, "export-png", icon::kImage, "speed:export_png",
                  row.cut_right(tool_width(ui)))) {
    const std::string name = "speed-deal-" + std::to_string(study.current + 1);
    ui.export_png(picture, name + (scene.duel ? "-duel.png" : ".png"));
  }
  draw_zoom_tools(ui, row, study);
}

void TimingBars::draw_zoom_tools(Ui& ui, Rect& row, SpeedStudy& study) {
  constexpr float kPanShare = 0.25F;
  const bool zoomed = study.window.span_ms != 0;
  const float start_ms = study.window.start_ms;
  const float span_ms = zoomed ? study.window.span_ms : whole_ms_;
  const auto tool = [&](const char* id, const char* glyph, const char* key, const char* meaning,
                        bool enabled) {
    return tool_button(ui, {id, glyph, key, meaning}, row.cut_right(tool_width(ui)), enabled);
  };
  const auto zoom_on_cursor = [&](float new_span_ms) {
    set_window(ui, study, study.cursor_ms - new_span_ms / 2, new_span_ms);
  };
  if (tool("zoom-fit", icon::kMaximize, "0", "speed:zoom_fit", zoomed)) zoom_on_cursor(whole_ms_);
  if (tool("zoom-in", icon::kZoomIn, "+", "ui:zoom_in", span_ms > kShortestSpanMs)) {
    zoom_on_cursor(std::max(span_ms / 2, kShortestSpanMs));
  }
  if (tool("zoom-out", icon::kZoomOut, "-", "ui:zoom_out", zoomed)) zoom_on_cursor(span_ms * 2);
  if (ui.key(",", "speed:pan_earlier"))
    set_window(ui, study, start_ms - span_ms * kPanShare, span_ms);
  if (ui.key(".", "speed:pan_later"))
    set_window(ui, study, start_ms + span_ms * kPanShare, span_ms);
}

void TimingBars::move_camera(Ui& ui, const Frame& frame, SpeedStudy& study) {
  constexpr float kLead = 0.15F;  // the part of the window kept on the near side of the cursor
  const bool first_frame = !last_cursor_ms_;
  const study::TimeWindow& window = study.window;
  const int cursor_ms = study.cursor_ms;
  const bool moved = std::exchange(last_cursor_ms_, cursor_ms).value_or(cursor_ms) != cursor_ms;
  if (moved && window.span_ms != 0 &&
      (cursor_ms < window.start_ms || cursor_ms > window.start_ms + window.span_ms)) {
    const float share = cursor_ms < window.start_ms ? 1 - kLead : kLead;
    set_window(ui, study, cursor_ms - window.span_ms * share, window.span_ms);
  }

  const float span_ms = frame.live ? kLiveSpanMs : window.span_ms != 0 ? window.span_ms : whole_ms_;
  const float start_ms =
      frame.live ? std::max(0.0F, cursor_ms - span_ms * (1 - kLead))
                 : std::min<float>(window.start_ms, std::max(0.0F, whole_ms_ - span_ms));
  if (first_frame) axis_ = {axis_.rect, start_ms, span_ms};
  ui.approach(axis_.start_ms, start_ms);
  ui.approach(axis_.span_ms, span_ms);
}

void TimingBars::set_window(Ui& ui, SpeedStudy& study, float start_ms, float span_ms) const {
  const auto rounded = [](float ms) {
    return std::min(static_cast<int>(std::lround(ms)), speed::kLatestTimeMs);
  };
  study.window = {};
  if (span_ms + 1 < whole_ms_) {
    study.window = {rounded(std::clamp(start_ms, 0.0F, whole_ms_ - span_ms)), rounded(span_ms)};
  }
  ui.navigated();
}

}  // namespace plyground::web::speed_view
