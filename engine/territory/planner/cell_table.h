#pragma once

#include <array>

#include "plyground/territory/bitboard.h"

namespace plyground::territory::planner {

/// A value for each cell or terminal of any board, and for the cells just off it.
template <typename T>
class CellTable {
 public:
  explicit CellTable(T value = {}) { values_.fill(value); }

  T& operator[](Cell cell) { return values_[index(cell)]; }
  const T& operator[](Cell cell) const { return values_[index(cell)]; }

 private:
  static constexpr int kStride = kMaxSide + 2;
  static int index(Cell cell) { return (cell.y + 1) * kStride + cell.x + 1; }

  std::array<T, kStride * kStride> values_;
};

}  // namespace plyground::territory::planner
