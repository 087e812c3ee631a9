#include "web/views/speed/steps/steps_tab.h"

#include "web/ui/buttons.h"
#include "web/ui/labels.h"
#include "web/ui/steps.h"
#include "web/views/speed/steps/queue_card.h"
#include "web/views/speed/table/card_table.h"

namespace plyground::web::speed_view {
namespace {

using speed::Step;
using speed::TieBreak;

/// In the order of `TieBreak`.
constexpr std::array kTieBreakRules{"simulation:tie_same_instant", "simulation:tie_left_lands",
                                    "simulation:tie_right_pile",   "simulation:tie_lower_rank",
                                    "simulation:tie_weaker_suit",  "simulation:tie_stronger_card"};

std::vector<CodeLine> pseudocode_of(const Step& step) {
  const auto does = [&step](Action action) { return step.event && step.event->action == action; };
  const bool opening = step.time_ms == 0;
  const bool tied = !step.tie_breaks.empty();
  return {{0, "simulation:code_start", opening},
          {0, "simulation:code_repeat"},
          {1, "simulation:code_jump", !opening && !step.event},
          {1, "simulation:code_race", does(Action::kCancel)},
          {2, "simulation:code_race_tie", does(Action::kCancel) && tied},
          {1, "simulation:code_complete",
           does(Action::kLand) || does(Action::kDrawn) || does(Action::kReturned)},
          {1, "simulation:code_win", does(Action::kWin)},
          {2, "simulation:code_win_tie", does(Action::kWin) && tied},
          {1, "simulation:code_dead_end", !opening && does(Action::kFlip)},
          {1, "simulation:code_decide"},
          {2, "simulation:code_return", does(Action::kReturn)},
          {2, "simulation:code_draw", does(Action::kDraw)},
          {2, "simulation:code_right", does(Action::kMoveRight)},
          {2, "simulation:code_left", does(Action::kMoveLeft)},
          {2, "simulation:code_wait", does(Action::kWait)}};
}

}  // namespace

void StepsTab::seek(SpeedStudy& study, int index) {
  study.step = index;
  study.cursor_ms = steps_[index].time_ms;
}

void StepsTab::follow(const SpeedStudy& study, const Scene& scene) {
  if (trace_ != scene.trace) {
    trace_ = scene.trace;
    steps_ = steps_of(trace_, {card_label});
    clock_ms_.reset();
  }
  index_ = step_at(steps_, study.cursor_ms, study.step);
}

void StepsTab::draw_transport(Ui& ui, const Rect& rect, SpeedStudy& study, const Scene& scene,
                              Transport& transport) {
  follow(study, scene);
  Track track = step_track(ui, index_, std::ssize(steps_) - 1);
  for (int index = 0; index <= track.length; ++index) {
    if (!steps_[index].tie_breaks.empty()) track.ticks.push_back({index, ui.theme.highlight});
  }
  if (!transport.draw(ui, rect, track, index_, study.speed_percent)) return;
  seek(study, index_);
  ui.keep_drawing();
}

void StepsTab::draw_stage(Ui& ui, Rect rect, const SpeedStudy& study, const Scene& scene,
                          bool playing) {
  constexpr float kRoomyHeight = 400;
  constexpr float kLeastTableHeight = 135;
  const Step& step = steps_[index_];
  const bool roomy = rect.height() >= kRoomyHeight;
  const float queue_height = roomy ? kQueueHeight : kCompactQueueHeight;
  const std::optional<Rect> aside = cut_aside(ui, rect);
  const bool has_panel = aside || ui.display.parts == Display::Parts::kAll;
  const bool with_table =
      roomy || (has_panel && rect.height() >= queue_height + kGap + kLeastTableHeight);
  narrated_ = roomy || !with_table;
  if (aside) draw_code(ui, Panel(ui, "code", *aside, {.padding = kGap}));
  Rect table = rect;
  Rect card = table.cut_bottom(
      with_table ? queue_height + (roomy ? narration_height(rect.width()) : 0) : rect.height());
  table.cut_bottom(kGap);

  // Until the robots decide, the table stays just short of the instant, and so does not show how.
  const bool deciding =
      step.time_ms == 0 ||
      (step.event && (is_start(step.event->action) || step.event->action == Action::kWin));
  const auto now_ms = static_cast<float>(step.time_ms);
  if (!clock_ms_) clock_ms_ = now_ms;
  ui.approach(*clock_ms_, now_ms);
  if (with_table) {
    const Panel felt(ui, "table", table, {.card = false, .scrolls = false, .padding = 0});
    draw_table(ui, table, scene, deciding ? *clock_ms_ : std::max(0.0F, *clock_ms_ - 0.5F));
  }
  const Panel panel(ui, "queue", card, {.scrolls = false, .padding = 0});
  draw_queue(ui, card.cut_top(queue_height), steps_, index_, *clock_ms_, study.durations);
  if (!narrated_) return;
  draw_narration(ui, card.inset(1), step.why,
                 step.tie_breaks.empty() ? ui.theme.accent : ui.theme.highlight, !playing);
}

void StepsTab::draw_code(Ui& ui, const Panel& panel) const {
  const Step& step = steps_[index_];
  const Rect room = panel.remaining();
  draw_pseudocode(ui, pseudocode_of(step),
                  room.height() - (narrated_ ? 0 : narration_height(room.width())));
  if (narrated_) return;
  paragraph(ui, step.why, {.size = kSmallText});
  ui.announce(step.why);
}

std::optional<int> StepsTab::next_tie_break(int direction) const {
  for (int index = index_ + direction; index >= 0 && index < std::ssize(steps_);
       index += direction) {
    if (!steps_[index].tie_breaks.empty()) return index;
  }
  return std::nullopt;
}

bool StepsTab::draw_panel(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene) {
  follow(study, scene);
  const Step& step = steps_[index_];
  if (ui.display.parts == Display::Parts::kAll) draw_code(ui, panel);
  int so_far = 0;
  for (const Step& past : std::span(steps_).first(index_ + 1))
    so_far += past.tie_breaks.empty() ? 0 : 1;
  const std::optional<int> target =
      skip_buttons(ui, "tie-break", ui.place({0, control_height(ui)}),
                   {"simulation:tie_breaks", so_far}, "simulation:previous_tie_break",
                   next_tie_break(-1), "simulation:next_tie_break", next_tie_break(1));
  for (const TieBreak rule : step.tie_breaks) {
    callout(ui, {"simulation:tie_break", Message(kTieBreakRules[static_cast<int>(rule)])},
            ui.theme.highlight);
  }
  if (step.jumps > 0) caption(ui, {"simulation:saving", step.jumps, step.time_ms});
  if (!target) return false;
  seek(study, *target);
  ui.navigated();
  ui.keep_drawing();
  return true;
}

}  // namespace plyground::web::speed_view
