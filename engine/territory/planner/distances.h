#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/cell_table.h"
#include "plyground/territory/planner/ground.h"

namespace plyground::territory::planner {

/// The turns that a walk takes between any two cells, demolitions on the way included.
class Distances {
 public:
  /// Stands for any walk longer than the horizon, or to a cell that no mason can reach within it.
  static constexpr int kFar = 32;
  using Row = CellTable<std::uint8_t>;

  /// O(cells in reach × cells).
  Distances(const Ground& ground, std::span<const Cell> masons, int horizon);

  /// `to(goal)[from]`. Both may be just off the board.
  const Row& to(Cell goal) const { return rows_[row_of_[goal]]; }

 private:
  CellTable<std::uint16_t> row_of_;
  std::vector<Row> rows_;
};

}  // namespace plyground::territory::planner
