#pragma once

// The O(nm) recurrence behind `solve` and `Solution`; docs/invisible.md derives it.

#include <cstdint>
#include <vector>

#include "plyground/invisible/decks.h"

namespace plyground::invisible {

/// Works back through the grid of (cards used by player 1, by player 2) in strips of columns.
/// A strip is narrow enough for the cache to hold its row and for the branch predictor to learn
/// its jammers, so a cell costs the same whatever the size of the decks. O(n) memory.
class Sweep {
 public:
  /// How many columns a step does, but for the last.
  static constexpr int kStepColumns = 256;

  /// The whole grid in rows, with two values a cell: those of the empty stack with player 1 and 2
  /// to move. A step writes only the rows from `first_row` up to `end_row`, and skips those before.
  struct Table {
    Points* values = nullptr;
    int first_row = 0;
    int end_row = 0;
  };

  explicit Sweep(const Decks& decks);

  int columns_left() const { return columns_left_; }

  /// The value of the start, once no column is left.
  Points answer() const { return answer_; }

  /// Does the next few strips of the same decks. After a step that skips rows, no other can follow.
  void advance(const Decks& decks, const Table& table);

 private:
  template <int kLanes>
  friend class Wavefront;

  /// False, having done nothing, where AVX2 is not to be had.
  bool advance_with_avx2(const Decks& decks, const Table& table);

  /// One lane of a Wavefront's Continuation.
  struct Boundary {
    double both_low = 0;
    double both_high = 0;
    double survivor_low = 0;
    double survivor_high = 0;
    double rest = 0;
    std::int64_t first_jams_next = 0;
  };

  int columns_left_;
  std::vector<Boundary> boundaries_;  // for each row, in the column last done
  Points answer_ = 0;
};

}  // namespace plyground::invisible
