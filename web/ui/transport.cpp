#include "web/ui/transport.h"

#include <array>
#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/layout.h"
#include "web/ui/text.h"

namespace plyground::web {
namespace {

constexpr float kButton = 36;
constexpr float kLeastWidthForEnds = 440;
constexpr float kSpeedWidth = 2 * kControlHeight + 40;
constexpr float kLabelWidth = 132;
constexpr std::array kSpeeds{kSlowestPercent, 25, 50, 100, 200, 400, kFastestPercent};

std::string as_factor(int percent) {
  std::string text =
      std::to_string(percent / 100) + '.' + std::to_string(100 + percent % 100).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + "×";
}

void draw_speed(Ui& ui, Rect rect, int& percent) {
  rect = rect.inset(0, (rect.height() - kControlHeight) / 2);
  if (tool_button(ui, {"slower", icon::kMinus, "[", "ui:slower"}, rect.cut_left(kControlHeight),
                  percent > kSlowestPercent)) {
    percent = *(std::ranges::lower_bound(kSpeeds, percent) - 1);
  }
  if (tool_button(ui, {"faster", icon::kPlus, "]", "ui:faster"}, rect.cut_right(kControlHeight),
                  percent < kFastestPercent)) {
    percent = *std::ranges::upper_bound(kSpeeds, percent);
  }
  draw_text(ui, rect.centre(), as_factor(percent), {.size = 13, .anchor = {0.5F, 0.5F}});
}

/// One button that goes round the speeds.
void draw_speed_button(Ui& ui, Rect rect, int& percent) {
  const Pressable state = pressable(ui, {"speed", ui.say({"ui:speed", as_factor(percent)}), rect});
  if (state.hovered)
    ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.sunken, kControlRounding);
  if (ui.key("[", "ui:slower") && percent > kSlowestPercent) {
    percent = *(std::ranges::lower_bound(kSpeeds, percent) - 1);
  }
  if ((ui.key("]", "ui:faster") || state.clicked) && percent < kFastestPercent) {
    percent = *std::ranges::upper_bound(kSpeeds, percent);
  } else if (state.clicked) {
    percent = kSlowestPercent;
  }
  draw_text(ui, rect.centre(), as_factor(percent), {.size = 13, .anchor = {0.5F, 0.5F}});
}

void draw_ticks(Ui& ui, const Rect& scrubber, const Track& track) {
  const Rect line = scrubber.inset(kGap, 0);
  for (const Track::Tick& tick : track.ticks) {
    const float share =
        static_cast<float>(tick.position) / static_cast<float>(std::max(track.length, 1));
    const ImVec2 at = line.point(share, 0.5F) + ImVec2(0, ui.display.phone() ? 14 : 0);
    ui.paint().AddRectFilled(at + ImVec2(-1, -10), at + ImVec2(1, -4), tick.color, 1);
  }
}

}  // namespace

bool Transport::draw(Ui& ui, const Rect& rect, const Track& track, int& position,
                     int& speed_percent) {
  const int before = position;
  const int speed_before = speed_percent;
  draw_card(ui, rect);
  const bool phone = ui.display.phone();
  Rect row = rect.inset(phone ? 2 : kGap, (rect.height() - target_size(ui, kButton)) / 2);
  draw_buttons(ui, row, track, position);
  const Rect speed = row.cut_right(phone ? kTouchTarget : kSpeedWidth);
  if (!phone) row = row.inset(kGap, 0);
  // A phone has the label above the track, and the ticks below.
  const float label_width =
      std::max(kLabelWidth, text_size(ui, track.label, {.size = 13, .bold = true}).x + kGap);
  const Rect label =
      phone ? Rect(row).cut_top(15) : row.cut_right(std::min(label_width, row.width() * 0.7F));
  draw_ticks(ui, row, track);
  if (slider_track(ui, "scrub", "ui:position", row, position, {0, track.length})) pause();
  draw_text(ui, label.centre(), track.label,
            {.size = phone ? 11.5F : 13,
             .bold = true,
             .anchor = {0.5F, 0.5F},
             .max_width = label.width(),
             .shrinks = true});
  (phone ? draw_speed_button : draw_speed)(ui, speed, speed_percent);

  if (ui.input.play_from >= 0) {
    pause();
    position = std::min(ui.input.play_from, track.length);
    playing_ = position < ui.input.play_to;
    if (playing_) stop_at_ = ui.input.play_to;
  }
  ui.output.track = {position, track.length,
                     track.units_per_second * static_cast<float>(speed_percent) / 100, track.label};
  if (playing_) advance(ui, track, position, speed_percent);
  if (position != before || speed_percent != speed_before) ui.navigated();
  return position != before;
}

void Transport::draw_buttons(Ui& ui, Rect& row, const Track& track, int& position) {
  const bool phone = ui.display.phone();
  const bool ends = !phone || row.width() >= kLeastWidthForEnds;
  const auto jump = [&](const KeyedTool& tool, bool enabled, bool shown = true) {
    const bool wanted = shown ? tool_button(ui, tool, row.cut_left(row.height()), enabled)
                              : ui.key(tool.key, tool.meaning) && enabled;
    if (wanted) pause();
    return wanted;
  };
  const auto step = [&](int direction) {
    const int next = track.step ? track.step(position, direction) : position + direction;
    position = std::clamp(next, 0, track.length);
  };

  if (jump({"to-start", icon::kSkipBack, "Home", "ui:to_start"}, position > 0, ends)) position = 0;
  if (jump({"step-back", icon::kChevronLeft, "ArrowLeft", "ui:step_back"}, position > 0)) step(-1);
  const bool clicked =
      button(ui, "play", playing_ ? "ui:pause" : "ui:play",
             {.icon = playing_ ? icon::kPause : icon::kPlay,
              .icon_only = true,
              .look = ButtonStyle::Look::kPrimary,
              .enabled = track.length > 0,
              .at = phone ? row.cut_left(kTouchTarget) : row.cut_left(kButton + kGap).inset(2, 1)});
  if (ui.key(" ", "ui:play_or_pause") || clicked) {
    if (!playing_ && position >= track.length) position = 0;
    playing_ ? pause() : play();
  }
  const bool more = position < track.length;
  if (jump({"step-forward", icon::kChevronRight, "ArrowRight", "ui:step_forward"}, more)) step(1);
  if (jump({"to-end", icon::kSkipForward, "End", "ui:to_end"}, more, ends)) position = track.length;
}

void Transport::advance(Ui& ui, const Track& track, int& position, int speed_percent) {
  fraction_ += ui.elapsed() * track.units_per_second * static_cast<float>(speed_percent) / 100;
  const float whole = std::floor(fraction_);
  fraction_ -= whole;
  const int end = std::min(stop_at_.value_or(track.length), track.length);
  position = std::min(position + static_cast<int>(whole), end);
  if (position == end) pause();
  ui.keep_drawing();
}

}  // namespace plyground::web
