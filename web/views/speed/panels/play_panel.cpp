#include "web/views/speed/panels/play_panel.h"

#include "plyground/speed/duel.h"
#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"

namespace plyground::web::speed_view {
namespace {

using study::PlayedDuel;

void draw_review(Ui& ui, SpeedStudy& study, const Scene& scene) {
  const speed::DuelReview review = review_duel(scene.trace, scene.timeline.end_ms);
  fact(ui, "speed:moves_made", std::to_string(review.moves));
  fact(ui, "speed:races_won_lost", ui.say({"speed:won_lost", review.races_won, review.races_lost}));
  fact(ui, "speed:hesitation", ui.say(milliseconds(review.hesitation_ms)));
  fact(ui, "speed:longest_hesitation", ui.say(milliseconds(review.longest_hesitation_ms)));
  if (button(ui, "show-hesitation", "speed:show_hesitation",
             {.icon = icon::kTimer, .enabled = review.longest_hesitation_ms > 0})) {
    study.cursor_ms = review.longest_hesitation_at_ms;
    study.selected_bar = scene.job_at(Robot::kA, study.cursor_ms)->event;
    ui.navigated();
  }
  const speed::Bar* selected = scene.timeline.find(study.selected_bar.value_or(-1));
  if (selected != nullptr) caption(ui, scene.why(*selected, study.cursor_ms));
}

void draw_duel_tools(Ui& ui, SpeedStudy& study, const Scene& scene, DuelControls& controls) {
  const bool earlier = study.cursor_ms < scene.timeline.end_ms;
  const Row row(ui);
  if (button(ui, "resume-duel",
             earlier || scene.outcome ? "speed:branch_duel" : "speed:resume_duel",
             {.icon = icon::kPlay, .enabled = earlier || scene.unfinished()})) {
    branch_duel(study);
    controls.start();
  }
  if (button(ui, "leave-duel", "speed:leave_duel", {.icon = icon::kBot})) {
    leave_duel(study);
    ui.navigated();
  }
  if (button(ui, "delete-duel", "speed:delete_duel", {.icon = icon::kTrash, .icon_only = true})) {
    delete_duel(study);
  }
}

void draw_starts(Ui& ui, SpeedStudy& study, DuelControls& controls) {
  const Row row(ui);
  if (button(ui, "start-duel", "speed:start_duel",
             {.icon = icon::kSwords, .look = ButtonStyle::Look::kPrimary})) {
    start_duel(study);
    controls.start();
  }
  if (button(ui, "shuffle-duel", "speed:shuffle_duel", {.icon = icon::kShuffle})) {
    start_shuffled_duel(study);
    controls.start();
  }
}

void draw_duel_row(Ui& ui, const Rect& place, const SpeedStudy& study, int number) {
  const PlayedDuel& duel = *study.duels[number];
  const std::optional<speed::Outcome> ending = outcome(duel.trace());
  const char* result = !ending                       ? "speed:duel_paused"
                       : ending->winner == Robot::kA ? "speed:duel_won"
                                                     : "speed:duel_lost";
  const Rect right = draw_text(ui, place.point(1, 0.5F), ui.say({result, duel.play.played_ms}),
                               {.size = 13, .color = ui.theme.muted, .anchor = {1, 0.5F}});
  const bool own_cards = duel.deal != study.deal(duel.index);
  draw_text(ui, place.point(0, 0.5F),
            ui.say({own_cards ? "speed:duel_row_other_cards" : "speed:duel_row", number + 1,
                    duel.index + 1}),
            {.size = 13, .anchor = {0, 0.5F}, .max_width = right.min.x - place.min.x - kGap});
}

/// Returns whether the visitor chose one.
bool draw_duels(Ui& ui, SpeedStudy& study) {
  constexpr int kMostRows = 3;
  const Message title = "speed:duels";
  ListStyle style{title, static_cast<int>(study.duels.size())};
  const PlayedDuel* shown = study.duel();
  for (int number = 0; number < style.count; ++number) {
    if (&*study.duels[number] == shown) style.selected = number;
  }
  heading(ui, title);
  const std::optional<int> chosen =
      short_list(ui, "duels", kMostRows, style,
                 [&](int number, const Rect& place) { draw_duel_row(ui, place, study, number); });
  if (!chosen) return false;
  show_duel(study, *chosen);
  ui.navigated();
  return true;
}

}  // namespace

void draw_play_panel(Ui& ui, SpeedStudy& study, const Scene& scene, DuelControls& controls) {
  constexpr Range kHandicaps{speed::kNoHandicapPercent, speed::kLargestHandicapPercent, 50};
  if (controls.live()) return paragraph(ui, "speed:how_to_play", {.size = 13});
  // The list comes first, so that it stays put under the pointer.
  if (!study.duels.empty() && draw_duels(ui, study)) return;
  if (scene.duel) {
    if (scene.remark) caption(ui, *scene.remark);
    draw_review(ui, study, scene);
    draw_duel_tools(ui, study, scene, controls);
  }
  // On a phone the buttons must not lie below the fold.
  const bool buttons_first = ui.display.phone() && !scene.duel;
  if (!scene.duel && !buttons_first) paragraph(ui, "speed:play_intro", {.size = 13});
  if (!buttons_first) heading(ui, "speed:new_duel");
  draw_starts(ui, study, controls);
  if (buttons_first) paragraph(ui, "speed:play_intro", {.size = 13});
  const int percent = study.handicap_percent;
  slider(ui, "handicap", "speed:handicap", study.handicap_percent, kHandicaps,
         ui.say({percent == speed::kNoHandicapPercent ? "speed:no_handicap" : "speed:robot_takes",
                 percent}));
}

}  // namespace plyground::web::speed_view
