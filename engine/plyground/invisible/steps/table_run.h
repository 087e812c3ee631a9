#pragma once

#include <optional>

#include "plyground/invisible/steps/positions.h"

namespace plyground::invisible {

/// One step of filling the table. An entry takes three: the card, the pass, and storing the better.
struct TableStep {
  enum class Kind : std::uint8_t { kBegin, kPlay, kPass, kStore, kAnswer };

  /// A move, and the entry that it leads to.
  struct Lookup {
    Transition move;
    Points entry = 0;

    Points value() const { return move.gain + entry; }
  };

  Kind kind = Kind::kBegin;
  int filled = 0;              // entries, with any that this step stores
  Position position;           // the entry in hand
  std::optional<Lookup> play;  // none without a card
  Lookup pass;
  Points value = 0;
};

/// Dynamic programming without recursion: an entry for each position, filled from the last cards
/// back to the first. The entries with the same cards used make a cell. The decks must outlive it,
/// and be of the judge's sizes.
class TableRun {
 public:
  explicit TableRun(const Decks& decks);

  /// Fills whole cells until so many more entries are in.
  void advance(int more);
  bool done() const { return cells_filled() == cell_count(); }

  int entries() const { return cell_starts_.back(); }
  int last_step() const { return kStepsPerCall * entries() + (done() ? 1 : 0); }

  /// A step from 0 to `last_step`. O(n + m).
  TableStep step(int number) const;

  /// The entry of a position, once it is filled.
  Points value(const Position& position) const;

  /// How many entries come before a cell's, and the step that starts on it. For a finished run.
  int entries_before(PerPlayer<int> used) const { return cell_starts_[order_of(used)]; }
  int first_step(PerPlayer<int> used) const { return kStepsPerCall * entries_before(used) + 1; }

 private:
  int cells_filled() const { return static_cast<int>(cell_starts_.size()) - 1; }
  int cell_count() const { return order_of({}) + 1; }
  int order_of(PerPlayer<int> used) const;
  PerPlayer<int> cell_at(int order) const;
  TableStep work_out(const Position& position) const;

  const Decks* decks_;
  PerPlayer<int> cards_;
  std::vector<Points> values_;
  std::vector<int> cell_starts_{0};
};

}  // namespace plyground::invisible
