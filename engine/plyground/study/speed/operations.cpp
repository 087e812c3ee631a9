#include "plyground/study/speed/operations.h"

#include <algorithm>

#include "plyground/speed/what_if.h"
#include "plyground/study/speed/set_aside.h"

namespace plyground::study {
namespace {

auto find_duel(SpeedStudy& study) {
  return std::ranges::find(study.duels, study.duel(),
                           [](const Shared<PlayedDuel>& duel) { return &*duel; });
}

template <typename Change>
void change_duel(SpeedStudy& study, Change change) {
  Shared<PlayedDuel>& duel = *find_duel(study);
  duel = duel.with(change);
}

void clear_table(SpeedStudy& study) {
  if (study.duel() != nullptr) change_duel(study, [](PlayedDuel& duel) { duel.on_table = false; });
}

/// Looks afresh at whichever game is on the table.
void reset_view(SpeedStudy& study) {
  study.cursor_ms = study.duel() != nullptr ? study.duel()->play.played_ms : 0;
  study.step = 0;
  study.window = {};
  study.selected_bar.reset();
}

void add_duel(SpeedStudy& study, PlayedDuel duel) {
  clear_table(study);
  study.duels.emplace_back(std::move(duel));
  reset_view(study);
}

void start_duel_with(SpeedStudy& study, const speed::Deal& deal) {
  add_duel(study, {.index = study.current,
                   .on_table = true,
                   .deal = deal,
                   .durations = study.durations,
                   .play = {.handicap_percent = study.handicap_percent, .played_ms = 0}});
}

/// The deal seeds its own shuffle, so that the same study always goes the same way.
speed::Deal reshuffled(const speed::Deal& deal, std::uint64_t seed) {
  for (const speed::Card card : deal.all()) seed = seed * (speed::kPackSize + 1) + card.strength;
  speed::Deal result = deal;
  while (result == deal) result = shuffled(deal, seed++);
  return result;
}

}  // namespace

void go_to_deal(SpeedStudy& study, int index) {
  study.current = index;
  study.picked_card.reset();
  reset_view(study);
}

void show_robots_game(SpeedStudy& study) {
  clear_table(study);
  study.selected_bar.reset();
  const int end_ms = speed::play(study.deal(study.current), study.durations).end_ms;
  study.cursor_ms = std::min(study.cursor_ms, end_ms);
}

void edit_deal(SpeedStudy& study, const speed::Deal& deal) {
  const int index = study.current;
  if (deal == study.deal(index)) return;
  if (study.printout) {
    study.set_aside = study.set_aside.with(
        [&](std::vector<SetAsideOutput>& outputs) { set_output_aside(study, index, outputs); });
    study.printout->set(index, take_set_aside(study, deal));
  }
  study.edits = study.edits.with([&](std::map<int, speed::Deal>& edits) {
    edits[index] = deal;
    if (deal == (*study.originals)[index]) edits.erase(index);
  });
  show_robots_game(study);
}

void shuffle_deal(SpeedStudy& study) { edit_deal(study, reshuffled(study.deal(study.current), 0)); }

void set_durations(SpeedStudy& study, const speed::Durations& durations) {
  study.durations = durations;
  show_robots_game(study);
}

void reset_what_if(SpeedStudy& study) {
  study.durations = {};
  edit_deal(study, (*study.originals)[study.current]);
  show_robots_game(study);
}

void start_duel(SpeedStudy& study) { start_duel_with(study, study.deal(study.current)); }

void start_shuffled_duel(SpeedStudy& study) {
  start_duel_with(study, reshuffled(study.deal(study.current), study.duels.size() + 1));
}

void show_duel(SpeedStudy& study, int number) {
  Shared<PlayedDuel>& chosen = study.duels[number];
  go_to_deal(study, chosen->index);
  clear_table(study);
  chosen = chosen.with([](PlayedDuel& duel) { duel.on_table = true; });
  reset_view(study);
}

void branch_duel(SpeedStudy& study) {
  PlayedDuel branch = *study.duel();
  if (study.cursor_ms >= branch.play.played_ms) return reset_view(study);
  branch.play.played_ms = study.cursor_ms;
  std::erase_if(branch.play.orders,
                [&](const speed::Order& order) { return order.time_ms > study.cursor_ms; });
  add_duel(study, std::move(branch));
}

bool advance_duel(SpeedStudy& study, int elapsed_ms) {
  std::optional<speed::Outcome> ending;
  change_duel(study, [&](PlayedDuel& duel) {
    duel.play.played_ms = std::min(duel.play.played_ms + elapsed_ms, speed::kLongestDuelMs);
    ending = outcome(duel.trace());
    if (ending) duel.play.played_ms = ending->end_ms;
  });
  study.cursor_ms = study.duel()->play.played_ms;
  return !ending && study.cursor_ms < speed::kLongestDuelMs;
}

void give_order(SpeedStudy& study, speed::Card card, speed::Robot pile) {
  if (study.duel()->play.orders.size() == speed::kMostOrders) return;
  change_duel(study, [&](PlayedDuel& duel) {
    duel.play.orders.push_back({duel.play.played_ms, card, pile});
  });
}

void leave_duel(SpeedStudy& study) {
  clear_table(study);
  reset_view(study);
}

void delete_duel(SpeedStudy& study) {
  study.duels.erase(find_duel(study));
  reset_view(study);
}

Result<void> take_printout(SpeedStudy& study, std::string_view text) {
  PLY_TRY(speed::Printout printout, speed::read_printout(text, study.size()));
  drop_printout(study);
  study.printout = std::move(printout);
  return {};
}

void drop_printout(SpeedStudy& study) {
  study.printout.reset();
  study.set_aside = {};
  study.stress_summary.reset();
  study.misreading.clear();
}

}  // namespace plyground::study
