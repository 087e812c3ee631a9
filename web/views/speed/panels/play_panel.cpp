#include "web/views/speed/panels/play_panel.h"

#include "plyground/speed/duel_review.h"
#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"

namespace plyground::web::speed_view {
namespace {

void draw_review(Ui& ui, SpeedStudy& study, const Scene& scene, DuelControls& controls) {
  const speed::DuelReview review = review_duel(scene.trace, scene.timeline.end_ms);
  heading(ui, "speed:review");
  fact(ui, "speed:moves_made", std::to_string(review.moves));
  fact(ui, "speed:races_won_lost", ui.say({"speed:won_lost", review.races_won, review.races_lost}));
  fact(ui, "speed:hesitation", ui.say(milliseconds(review.hesitation_ms)));
  fact(ui, "speed:longest_hesitation", ui.say(milliseconds(review.longest_hesitation_ms)));

  const Row row(ui);
  if (button(ui, "show-hesitation", "speed:show_hesitation",
             {.icon = icon::kTimer, .enabled = review.longest_hesitation_ms > 0})) {
    study.cursor_ms = review.longest_hesitation_at_ms;
    study.selected_bar = scene.job_at(Robot::kA, study.cursor_ms)->event;
    ui.navigated();
  }
  if (button(
          ui, "resume-duel", "speed:resume_duel",
          {.icon = icon::kPlay, .enabled = scene.job_at(Robot::kA, study.cursor_ms) != nullptr})) {
    rewind_duel(study);
    controls.start();
  }
  if (button(ui, "leave-duel", "speed:leave_duel", {.icon = icon::kBot})) leave_duel(study);
}

void draw_starts(Ui& ui, SpeedStudy& study, DuelControls& controls) {
  const Row row(ui);
  const bool this_deal = button(ui, "start-duel", "speed:start_duel",
                                {.icon = icon::kSwords, .look = ButtonStyle::Look::kPrimary});
  const bool new_deal = button(ui, "shuffle-duel", "speed:shuffle_duel", {.icon = icon::kShuffle});
  if (new_deal) shuffle_deal(study);
  if (!this_deal && !new_deal) return;
  start_duel(study);
  controls.start();
}

}  // namespace

void draw_play_panel(Ui& ui, SpeedStudy& study, const Scene& scene, DuelControls& controls) {
  constexpr Range kHandicaps{speed::kNoHandicapPercent, speed::kLargestHandicapPercent, 50};
  if (controls.live() || !study.duel) {
    paragraph(ui, controls.live() ? "speed:how_to_play" : "speed:play_intro", {.size = 13});
  }
  if (controls.live()) return;
  if (study.duel && scene.duel) draw_review(ui, study, scene, controls);

  heading(ui, "speed:new_duel");
  draw_starts(ui, study, controls);
  const int percent = study.handicap_percent;
  slider(ui, "handicap", "speed:handicap", study.handicap_percent, kHandicaps,
         ui.say({percent == speed::kNoHandicapPercent ? "speed:no_handicap" : "speed:robot_takes",
                 percent}));
}

}  // namespace plyground::web::speed_view
