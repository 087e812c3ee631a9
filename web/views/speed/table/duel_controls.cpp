#include "web/views/speed/table/duel_controls.h"

#include <cmath>

#include "plyground/speed/table.h"
#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/layout.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/speed/table/felt.h"
#include "web/views/speed/table/places.h"

namespace plyground::web::speed_view {
namespace {

constexpr float kBeatSeconds = 0.5F;
constexpr int kBeats = 3;

// By slot, so from right to left.
constexpr std::array kPlayKeys{"4", "3", "2", "1"};
constexpr std::array kPlayLeftKeys{"r", "e", "w", "q"};

/// Whether a card will fit a pile once the visitor's own card, if one is on its way, has landed.
bool will_fit(const speed::Table& table, Card card, Robot pile) {
  const std::optional<speed::Event>& job = table.seats[Robot::kA].job;
  const bool bound_for_pile = job && (is_move(job->action) || job->action == Action::kFlip) &&
                              target_pile(Robot::kA, job->action) == pile;
  if (bound_for_pile) return fits(card, job->card);
  return !table.piles[pile].empty() && fits(card, table.piles[pile].back());
}

/// Whether a card has been asked for, and waits for the hand to be free.
bool is_queued(const SpeedStudy& study, const Scene& scene, Card card) {
  int free_ms = 0;
  for (const speed::Bar& bar : scene.timeline.jobs[Robot::kA]) {
    if (bar.start.action == Action::kWait) free_ms = bar.end_ms;
    if (is_move(bar.start.action)) free_ms = bar.start.time_ms;
  }
  return std::ranges::any_of(study.duel()->play.orders, [&](const speed::Order& order) {
    return order.card == card && order.time_ms > free_ms;
  });
}

}  // namespace

void DuelControls::start() {
  live_ = true;
  count_in_seconds_ = kBeats * kBeatSeconds;
}

void DuelControls::advance(Ui& ui, SpeedStudy& study) {
  // The count-in starts again once the table can be seen.
  if (ui.display.covered) return start();
  count_in_seconds_ -= ui.elapsed();
  if (count_in_seconds_ > 0) return;
  spare_ms_ += ui.elapsed() * 1000;
  const auto whole_ms = static_cast<int>(spare_ms_);
  spare_ms_ -= whole_ms;
  live_ = advance_duel(study, whole_ms);
}

void DuelControls::draw_on_table(Ui& ui, const Rect& felt, SpeedStudy& study,
                                 const Scene& scene) const {
  const Places places(felt);
  if (count_in_seconds_ > 0) {
    const auto beat = static_cast<int>(std::ceil(count_in_seconds_ / kBeatSeconds));
    draw_token(ui, felt.centre(), places.card_size().x * 0.45F, std::to_string(beat), kChalk);
  }

  const speed::Table table = table_at(scene.trace, study.cursor_ms);
  for (int slot = speed::kHandSize - 1; slot >= 0; --slot) {
    const Rect place = places.slot(Robot::kA, slot);
    const Gesture gesture =
        surface(ui, "hand/" + std::to_string(slot), place.inset(-place.width() * 0.075F));
    const bool to_either = ui.key(kPlayKeys[slot], "speed:key_play") || gesture.clicked;
    const bool to_left = ui.key(kPlayLeftKeys[slot], "speed:key_play_left");
    const std::optional<Card> card = table.seats[Robot::kA].hand[slot];
    if (!card) continue;
    show_hand(gesture);
    if (!ui.touch()) {
      draw_token(ui, place.point(0.5F, 1), 8, kPlayKeys[slot], kFaintChalk);
    }
    if (is_queued(study, scene, *card))
      draw_token(ui, place.point(1, 0), 10, icon::kTimer, on_felt().accent);
    if (gesture.dragging) {
      draw_playing_card(
          ui, *card, {.centre = gesture.pointer, .size = place.size(), .lift = 1, .dimmed = 0.2F});
    }

    const bool dropped_on_piles = gesture.dropped && gesture.pointer.y < place.min.y;
    if (!to_either && !to_left && !dropped_on_piles) continue;
    const bool right = dropped_on_piles ? gesture.pointer.x > felt.centre().x
                                        : to_either && will_fit(table, *card, Robot::kA);
    const Robot pile = right ? Robot::kA : Robot::kB;
    if (will_fit(table, *card, pile)) give_order(study, *card, pile);
  }
}

void DuelControls::draw_bar(Ui& ui, const Rect& rect, const SpeedStudy& study) {
  draw_card(ui, rect);
  Rect row = rect.inset(kPadding, (rect.height() - control_height(ui)) / 2);
  const bool clicked =
      button(ui, "pause-duel", "ui:pause",
             {.icon = icon::kPause, .look = ButtonStyle::Look::kPrimary, .at = row.cut_left(112)});
  if (ui.key(" ", "ui:pause") || clicked) stop();
  draw_text(ui, row.point(1, 0.5F), ui.say(milliseconds(study.cursor_ms)),
            {.bold = true, .anchor = {1, 0.5F}});
}

}  // namespace plyground::web::speed_view
