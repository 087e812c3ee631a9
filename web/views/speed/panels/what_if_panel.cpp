#include "web/views/speed/panels/what_if_panel.h"

#include "plyground/speed/what_if.h"
#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"

namespace plyground::web::speed_view {
namespace {

void draw_card_tools(Ui& ui, SpeedStudy& study) {
  const speed::Deal deal = study.deal(study.current);
  const Card card = *study.picked_card;
  const auto offer = [&](const char* id, const Message& label, ButtonStyle style,
                         const std::optional<speed::Deal>& result) {
    style.enabled = result && result != deal;
    if (button(ui, id, label, style)) edit_deal(study, *result);
  };
  const auto shifted = [&](int direction) -> std::optional<speed::Deal> {
    for (const Robot robot : speed::kRobots) {
      const std::span<const Card> deck = deal.deck(robot);
      const auto index = static_cast<int>(std::ranges::find(deck, card) - deck.begin());
      if (index < std::ssize(deck)) return with_card_at(deal, card, robot, index + direction);
    }
    return std::nullopt;
  };
  const Row row(ui);
  draw_text(ui, ui.place({36, control_height(ui)}).point(0, 0.5F), card_label(card),
            {.size = kTitleText, .bold = true, .anchor = {0, 0.5F}});
  offer("card-earlier", "speed:card_earlier", {.icon = icon::kChevronLeft, .icon_only = true},
        shifted(-1));
  offer("card-later", "speed:card_later", {.icon = icon::kChevronRight, .icon_only = true},
        shifted(1));
  offer("card-to-A", {"speed:card_to", "A"}, {},
        with_card_at(deal, card, Robot::kA, speed::kPackSize));
  offer("card-to-B", {"speed:card_to", "B"}, {},
        with_card_at(deal, card, Robot::kB, speed::kPackSize));
  offer("card-remove", "speed:card_remove", {.icon = icon::kTrash, .icon_only = true},
        without_card(deal, card));
}

void draw_deal_tools(Ui& ui, SpeedStudy& study) {
  const Row row(ui);
  if (button(ui, "shuffle", "speed:shuffle", {.icon = icon::kShuffle})) shuffle_deal(study);
  if (button(ui, "mirror", "speed:mirror", {.icon = icon::kArrowUpDown})) {
    edit_deal(study, mirrored(study.deal(study.current)));
  }
  if (button(ui, "reset", "speed:reset",
             {.icon = icon::kRotateCcw, .enabled = study.is_what_if()})) {
    reset_what_if(study);
  }
}

void draw_durations(Ui& ui, SpeedStudy& study) {
  constexpr Range kUsual{50, 2000, 50};
  constexpr std::array kIds{"flip-ms", "right-ms", "left-ms", "draw-ms", "return-ms"};
  heading(ui, "speed:durations");
  speed::Durations durations = study.durations;
  for (std::size_t job = 0; job < kIds.size(); ++job) {
    int& ms = durations.*speed::kDurationFields[job];
    const Range range{std::min(kUsual.min, ms), std::max(kUsual.max, ms), kUsual.step};
    slider(ui, kIds[job], job_name(static_cast<Action>(job)), ms, range, ui.say(milliseconds(ms)));
  }
  if (durations != study.durations) set_durations(study, durations);
}

void draw_swap_buttons(Ui& ui, SpeedStudy& study, const speed::Deal& deal,
                       const std::vector<int>& swaps) {
  heading(ui, {"speed:decisive_swaps", swaps.size()});
  if (swaps.empty()) return caption(ui, "speed:no_decisive_swap");
  const Row row(ui);
  for (const int swap : swaps) {
    const Message label("speed:swap", card_label(deal.cards[swap]),
                        card_label(deal.cards[swap + 1]));
    if (button(ui, "swap/" + std::to_string(swap), label)) {
      edit_deal(study, with_neighbours_swapped(deal, swap));
    }
  }
}

/// Takes the same room whatever it says, so that a slider stays under the pointer that drags it.
void draw_comparison(Ui& ui, const Scene& scene) {
  const Rect rect = ui.place({0, ImGui::GetContentRegionAvail().x < 300 ? 106.0F : 88.0F});
  ui.paint().AddRectFilled(rect.min, rect.max, faded(ui.theme.accent, scene.ghost ? 0.12F : 0.06F),
                           kControlRounding);
  Message text = "speed:what_if_intro";
  if (scene.ghost) {
    const speed::Outcome& before = *scene.ghost->outcome;
    const char* kind =
        before.winner == scene.outcome->winner ? "speed:same_winner" : "speed:other_winner";
    text = {"speed:then", Message(kind, name(before.winner), before.end_ms), scene.difference()};
  }
  draw_wrapped(ui, rect.inset(11, 8), ui.say(text), {.size = 12.5F});
}

}  // namespace

void draw_what_if_panel(Ui& ui, SpeedStudy& study, const Scene& scene,
                        const std::vector<int>& swaps) {
  if (!ui.display.upright()) draw_comparison(ui, scene);
  if (study.picked_card) draw_card_tools(ui, study);
  draw_deal_tools(ui, study);
  if (ui.display.upright()) draw_comparison(ui, scene);
  if (!study.picked_card) caption(ui, "speed:pick_a_card");
  draw_durations(ui, study);
  draw_swap_buttons(ui, study, scene.trace.deal, swaps);
}

}  // namespace plyground::web::speed_view
