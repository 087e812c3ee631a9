// Stage 4: the walk that takes a mason to the beginning of his stretch.
#pragma once

#include <vector>

#include "plyground/territory/planner/gains.h"
#include "plyground/territory/planner/ground.h"
#include "plyground/territory/planner/lanes.h"

namespace plyground::territory::planner {

class Approach {
 public:
  /// `taken` are the cells that nobody can enter in the first turn, as masons stand on them.
  /// O(horizon × cells in reach).
  Approach(const Ground& ground, const Gains& gains, Start start, const Bitboard& taken,
           int horizon);

  /// A(t, p): the best gain of being on a cell after `turn` < horizon turns, or kNoValue.
  Value gain(int turn, Cell cell) const { return gains_[turn][cell]; }

  /// The cells on which he can stand with a turn to spare.
  const Bitboard& reach() const { return reach_; }

 private:
  std::vector<CellTable<Value>> gains_;
  Bitboard reach_;
};

}  // namespace plyground::territory::planner
