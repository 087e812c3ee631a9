// What survives an edit of the text. Each keystroke is an edit, so deals may vanish and come back.

#include "plyground/study/speed/operations.h"
#include "plyground/study/speed/set_aside.h"

namespace plyground::study {
namespace {

/// What became of a deal.
struct Fate {
  enum class Kind : std::uint8_t { kDeleted, kChanged, kUntouched };

  Kind kind = Kind::kDeleted;
  int index = 0;  // in the edited study; for a deleted deal, that of its nearest neighbour
};

/// Matches deals with the same cards: at both ends in place, and between those wherever they moved.
std::vector<Fate> find_untouched(const SpeedStudy& before, const SpeedStudy& edited) {
  std::vector<Fate> fates(before.size());
  int first = 0;
  int old_end = before.size();
  int new_end = edited.size();
  for (; first < std::min(old_end, new_end) && before.deal(first) == edited.deal(first); ++first) {
    fates[first] = {Fate::Kind::kUntouched, first};
  }
  while (first < std::min(old_end, new_end) &&
         before.deal(old_end - 1) == edited.deal(new_end - 1)) {
    --old_end;
    --new_end;
    fates[old_end] = {Fate::Kind::kUntouched, new_end};
  }
  std::multimap<speed::Deal, int, ByCards> between;
  for (int index = first; index < new_end; ++index) between.emplace(edited.deal(index), index);
  for (int index = first; index < old_end; ++index) {
    const auto [same, last] = between.equal_range(before.deal(index));
    if (same == last) continue;
    fates[index] = {Fate::Kind::kUntouched, same->second};
    between.erase(same);
  }
  return fates;
}

/// A deal with no match was changed if an unmatched one stands in its place, and else deleted.
std::vector<Fate> find_fates(const SpeedStudy& before, const SpeedStudy& edited) {
  std::vector<Fate> fates = find_untouched(before, edited);
  std::vector<bool> taken(edited.size());
  for (const Fate& fate : fates) {
    if (fate.kind == Fate::Kind::kUntouched) taken[fate.index] = true;
  }
  for (int place = 0; Fate& fate : fates) {
    if (fate.kind != Fate::Kind::kUntouched) {
      const bool replaced = place < edited.size() && !taken[place];
      fate = {replaced ? Fate::Kind::kChanged : Fate::Kind::kDeleted,
              std::min(place, edited.size() - 1)};
    }
    if (fate.kind == Fate::Kind::kDeleted) continue;
    taken[fate.index] = true;
    place = fate.index + 1;
  }
  return fates;
}

/// A deal that was edited on the table keeps its original, so Reset still leads back to it.
void carry_originals(const SpeedStudy& before, const std::vector<Fate>& fates, SpeedStudy& study) {
  std::map<int, speed::Deal> originals;
  for (const auto& [index, deal] : *before.edits) {
    if (fates[index].kind == Fate::Kind::kDeleted) continue;
    originals[fates[index].index] = (*before.originals)[index];
  }
  if (originals.empty()) return;
  speed::DealList deals;
  std::map<int, speed::Deal> edits;
  for (int index = 0; index < study.size(); ++index) {
    const speed::Deal typed = study.deal(index);
    const speed::Deal& original = originals.contains(index) ? originals.at(index) : typed;
    deals.push_back(original);
    if (original != typed) edits[index] = typed;
  }
  study.originals = std::move(deals);
  study.edits = std::move(edits);
}

void carry_printout(const SpeedStudy& before, const std::vector<Fate>& fates, SpeedStudy& study) {
  if (!before.printout) return;
  speed::Printout printout;
  printout.winners.resize(study.size());
  std::vector<SetAsideOutput> set_aside = *before.set_aside;
  for (int index = 0; index < before.size(); ++index) {
    if (fates[index].kind != Fate::Kind::kUntouched) {
      set_output_aside(before, index, set_aside);
      continue;
    }
    put(printout, fates[index].index, before.printout->of(index));
  }
  study.printout = std::move(printout);
  study.set_aside = std::move(set_aside);
  restore_outputs(study);
}

/// Every duel stays. One that is apart from its cards rejoins them if they have just been typed.
void carry_duels(const std::vector<Fate>& fates, SpeedStudy& study) {
  if (study.duels.empty()) return;
  std::vector<bool> untouched(study.size());
  for (const Fate& fate : fates) {
    if (fate.kind == Fate::Kind::kUntouched) untouched[fate.index] = true;
  }
  std::map<speed::Deal, int, ByCards> typed;
  for (int index = 0; index < study.size(); ++index) {
    if (!untouched[index]) typed.emplace(study.deal(index), index);
  }
  for (Shared<PlayedDuel>& played : study.duels) {
    played = played.with([&](PlayedDuel& duel) {
      const Fate& fate = fates[duel.index];
      const bool rejoins = typed.contains(duel.deal) && study.deal(fate.index) != duel.deal;
      duel.index = rejoins ? typed.at(duel.deal) : fate.index;
      duel.on_table = duel.on_table && fate.kind == Fate::Kind::kUntouched && !rejoins;
    });
  }
}

}  // namespace

void carry_over(const SpeedStudy& before, SpeedStudy& edited) {
  const std::vector<Fate> fates = find_fates(before, edited);
  SpeedStudy study = before;
  study.originals = edited.originals;
  study.edits = {};
  study.sample_output = edited.sample_output;
  study.current = fates[before.current].index;
  carry_originals(before, fates, study);
  carry_printout(before, fates, study);
  carry_duels(fates, study);
  if (fates[before.current].kind == Fate::Kind::kDeleted) go_to_deal(study, study.current);
  if (study.trace() != before.trace() && study.duel() == nullptr) show_robots_game(study);
  edited = std::move(study);
}

}  // namespace plyground::study
