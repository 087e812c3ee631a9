#include "plyground/study/speed/operations.h"

#include "plyground/speed/what_if.h"

namespace plyground::study {
namespace {

/// The robots' game of the current deal is on screen now, and it is a new one.
void show_new_game(SpeedStudy& study) {
  study.duel.reset();
  study.selected_bar.reset();
  const int end_ms = speed::play(study.deal(study.current), study.durations).end_ms;
  study.cursor_ms = std::min(study.cursor_ms, end_ms);
}

void rewind(SpeedStudy& study) {
  study.cursor_ms = 0;
  study.window = {};
  show_new_game(study);
}

}  // namespace

void go_to_deal(SpeedStudy& study, int index) {
  study.current = index;
  study.picked_card.reset();
  rewind(study);
}

void edit_deal(SpeedStudy& study, const speed::Deal& deal) {
  const int index = study.current;
  if (deal == study.deal(index)) return;
  study.edits = study.edits.with([&](std::map<int, speed::Deal>& edits) {
    edits[index] = deal;
    if (deal == (*study.originals)[index]) edits.erase(index);
  });
  if (study.printout) {
    study.printout = study.printout->with([index](speed::Printout& printout) {
      printout.winners[index].reset();
      printout.events.erase(index);
    });
  }
  show_new_game(study);
}

void shuffle_deal(SpeedStudy& study) {
  // The deal seeds its own shuffle, so that the same study always goes the same way.
  const speed::Deal deal = study.deal(study.current);
  std::uint64_t seed = study.cursor_ms;
  for (const speed::Card card : deal.all()) seed = seed * (speed::kPackSize + 1) + card.strength;
  speed::Deal result = deal;
  while (result == deal) result = shuffled(deal, seed++);
  edit_deal(study, result);
}

void set_durations(SpeedStudy& study, const speed::Durations& durations) {
  study.durations = durations;
  show_new_game(study);
}

void reset_what_if(SpeedStudy& study) {
  study.durations = {};
  edit_deal(study, (*study.originals)[study.current]);
  show_new_game(study);
}

void start_duel(SpeedStudy& study) {
  rewind(study);
  study.duel = {.handicap_percent = study.handicap_percent, .played_ms = 0};
}

void rewind_duel(SpeedStudy& study) {
  speed::Duel& duel = *study.duel;
  study.cursor_ms = duel.played_ms = std::min(study.cursor_ms, duel.played_ms);
  std::erase_if(duel.orders,
                [&](const speed::Order& order) { return order.time_ms > duel.played_ms; });
  study.selected_bar.reset();
  study.window = {};
}

bool advance_duel(SpeedStudy& study, int elapsed_ms) {
  speed::Duel& duel = *study.duel;
  duel.played_ms = std::min(duel.played_ms + elapsed_ms, speed::kLongestDuelMs);
  const std::optional<speed::Outcome> ending = outcome(study.trace());
  if (ending) duel.played_ms = ending->end_ms;
  study.cursor_ms = duel.played_ms;
  return !ending && duel.played_ms < speed::kLongestDuelMs;
}

void give_order(SpeedStudy& study, speed::Card card, speed::Robot pile) {
  speed::Duel& duel = *study.duel;
  if (duel.orders.size() < speed::kMostOrders) duel.orders.push_back({duel.played_ms, card, pile});
}

void leave_duel(SpeedStudy& study) { rewind(study); }

Result<void> take_printout(SpeedStudy& study, std::string_view text) {
  PLY_TRY(speed::Printout printout, speed::read_printout(text, study.size()));
  study.printout = std::move(printout);
  study.misreading.clear();
  return {};
}

void drop_printout(SpeedStudy& study) {
  study.printout.reset();
  study.misreading.clear();
}

}  // namespace plyground::study
