#include "web/views/invisible/steps/steps_tab.h"

#include "plyground/invisible/steps/failing_decks.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/steps/counters.h"
#include "web/views/invisible/steps/details.h"
#include "web/views/invisible/steps/narration.h"
#include "web/views/invisible/steps/pseudocode.h"
#include "web/views/invisible/steps/table_picture.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

Color tone_of(const Theme& theme, const Moment& moment) {
  const bool wrong_answer = moment.at.step == moment.runs.last_step(moment.at) &&
                            moment.runs.answer(moment.at) != moment.runs.solution().answer();
  if (wrong_answer || moment.collides() || moment.returns(Ending::kCutOff)) return theme.bad;
  return moment.hit ? theme.highlight : theme.accent;
}

/// The buttons that go to the end of the call, and from one memo hit or cut-off to another.
void draw_jumps(const Scene& scene, const Moment& moment) {
  Ui& ui = scene.ui;
  const SearchRun& run = moment.run();
  const int step = moment.at.step;
  const bool skips = !moment.is(Algorithm::kMinimax);
  Rect row = ui.place({0, control_height(ui)});
  const Rect place = skips ? row.cut_right(row.height()) : row;
  row.cut_right(kGap / 2);
  std::optional<int> target;
  if (skips) {
    const bool memo = moment.is(Algorithm::kMemoised);
    target = skip_buttons(
        ui, "skip", row, {memo ? "steps:hits" : "steps:cut_offs", moment.search->counts.skips},
        memo ? "steps:previous_hit" : "steps:previous_cut_off", run.next_skip(step, -1),
        memo ? "steps:next_hit" : "steps:next_cut_off", run.next_skip(step, 1));
  }
  // At a memo hit the call has nothing left to do, and its entry is what one asks about.
  const std::optional<int> end =
      moment.hit ? moment.hit->stored_step : run.return_of(*moment.search);
  const char* meaning = moment.hit ? "steps:go_to_entry" : "steps:finish_call";
  const bool enabled = end && end != step;
  const bool clicked = button(ui, "finish-call", meaning,
                              {.icon = moment.hit ? icon::kGitMerge : icon::kArrowUp,
                               .icon_only = skips,
                               .enabled = enabled,
                               .at = place});
  if ((ui.key("f", meaning) || clicked) && enabled) target = end;
  if (!target) return;
  seek_step(scene, *target);
  ui.sheet.uncover_picture();
}

}  // namespace

std::optional<Message> StepsTab::obstacle(const Scene& scene) {
  if (scene.concealed) return "invisible:concealed";
  if (!has_judge_sizes(*scene.study.decks()))
    return Message("steps:too_many_cards", kJudgeMaxCards);
  return std::nullopt;
}

void StepsTab::draw_transport(const Scene& scene, Transport& transport, const Rect& rect) {
  Ui& ui = scene.ui;
  if (!runs_ || runs_->solution().decks() != *scene.study.decks()) {
    runs_.emplace(*scene.study.decks());
    judged_key_.reset();
  }
  Stepping at = scene.study.stepping();
  running_ = !runs_->advance(at);
  if (running_) ui.keep_drawing();
  if (at.algorithm == Algorithm::kMemoised && runs_->done(at) && judged_key_ != at.omitted) {
    judged_key_ = at.omitted;
    collision_ = runs_->search(at).collision();
  }
  if (seeking_collision_ != at) seeking_collision_.reset();
  if (seeking_collision_ && judged_key_ == at.omitted) {
    seeking_collision_.reset();
    if (collision_) seek_step(scene, at.step = collision_->step);
  }

  const int last = runs_->last_step(at);
  waiting_ = seeking_collision_ || (at.step > last && !runs_->done(at));
  at.step = std::min(at.step, last);
  int speed = scene.study.speed_percent();
  if (transport.draw(ui, rect, step_track(ui, at.step, last), at.step, speed)) {
    // While the run goes on, its end lies beyond the bar's.
    seek_step(scene, at.step == last && !runs_->done(at) ? kMaxStep : at.step);
    ui.keep_drawing();
  }
  scene.study.set_speed(speed);
  moment_.emplace(*runs_, at);
}

void StepsTab::draw_stage(const Scene& scene, const Rect& rect, bool playing) {
  constexpr float kLeastHeightForCounters = 215;
  constexpr float kLeastTreeWidth = 280;
  Ui& ui = scene.ui;
  const Moment& moment = *moment_;
  const Panel card(ui, "steps", rect, {.scrolls = false, .padding = 0});
  Rect room = rect.inset(1);
  if (room.height() >= kLeastHeightForCounters)
    draw_counters(scene, *runs_, moment.at, running_, room);
  const Rect foot = room.cut_bottom(narration_height(room.width()));
  if (waiting_) return draw_narration(ui, foot, "steps:running", ui.theme.muted, false);

  const float stack_width = call_stack_width(scene, moment);
  stack_on_stage_ = !ui.display.phone() && room.width() >= stack_width + kLeastTreeWidth;
  if (moment.search && stack_on_stage_) {
    const Panel column(ui, "stack-column", room.cut_left(stack_width),
                       {.card = false, .padding = kGap - 2, .pages = false});
    draw_stack_or_collision(scene, moment, column.remaining().height() - 1);
    ui.paint().AddRectFilled({room.min.x - 1, room.min.y}, {room.min.x, room.max.y}, ui.theme.line);
  }
  if (moment.search) picture_.draw(scene, moment, room);
  if (moment.table) draw_table_picture(scene, moment, room);
  draw_narration(ui, foot, tell_step(moment), tone_of(ui.theme, moment), !playing);
}

void StepsTab::draw_code(const Scene& scene, const Panel& panel) const {
  draw_pseudocode(scene.ui, pseudocode_of(scene.ui, *moment_), panel.remaining().height());
  if (moment_->search) draw_jumps(scene, *moment_);
}

void StepsTab::draw_details(const Scene& scene) {
  constexpr float kStackHeight = 200;
  const Moment& moment = *moment_;
  if (moment.is(Algorithm::kMemoised)) draw_key(scene);
  if (moment.is(Algorithm::kAlphaBeta)) draw_window_line(scene, moment.search->stack.back().window);
  if (!moment.collides()) draw_position(scene, moment.position());
  if (moment.search && !stack_on_stage_) draw_stack_or_collision(scene, moment, kStackHeight);
  caption(scene.ui, "steps:value_note");
}

void StepsTab::draw_key(const Scene& scene) {
  Ui& ui = scene.ui;
  const Stepping at = moment_->at;
  caption(ui, "steps:key_note");
  Rect row = ui.place({0, control_height(ui)});
  const float width = (row.width() + 2) / kKeyPartNames.size();
  for (int part = 0; part < std::ssize(kKeyPartNames); ++part) {
    const auto bit = static_cast<KeyParts>(1 << part);
    const bool kept = (at.omitted & bit) == 0;
    const Rect place = row.cut_left(width - 2);
    row.cut_left(2);
    if (button(ui, std::string("key/") + kKeyPartNames[part], part_name(part),
               {.on = kept, .at = place})) {
      const auto omitted = static_cast<KeyParts>(at.omitted ^ bit);
      scene.study.set_stepping({at.algorithm, omitted});
      if (omitted != 0) seeking_collision_ = scene.study.stepping();
      if (ui.display.phone()) ImGui::SetScrollHereY(0);  // to show what follows from it
    }
    if (!kept)
      ui.paint().AddLine(place.point(0.1F, 0.52F), place.point(0.9F, 0.52F), ui.theme.bad, 1.5F);
  }
  if (at.omitted != 0 && judged_key_ == at.omitted) draw_verdict(scene);
}

void StepsTab::draw_verdict(const Scene& scene) {
  Ui& ui = scene.ui;
  const bool right = runs_->answer(moment_->at) == runs_->solution().answer();
  const char* cause = "steps:no_collision";
  if (collision_) {
    cause = collision_->stored_value == collision_->true_value ? "steps:harmless_collisions"
                                                               : "steps:lucky_collisions";
  }
  callout(ui,
          {"steps:then", tell_answer(*moment_), Message(right ? cause : "steps:harmful_collision")},
          right ? ui.theme.highlight : ui.theme.bad);
  if (right && button(ui, "failing-cards", "steps:use_failing_cards",
                      {.icon = icon::kBug, .look = ButtonStyle::Look::kPrimary})) {
    scene.study.replace_decks(Solution(*failing_decks(moment_->at.omitted)));
    seeking_collision_ = scene.study.stepping();
    ui.replaced_work();
  }
  if (collision_ && button(ui, "collision", {"steps:go_to_collision", collision_->step},
                           {.icon = icon::kZap, .enabled = moment_->at.step != collision_->step})) {
    seek_step(scene, collision_->step);
  }
}

}  // namespace plyground::web::explorer
