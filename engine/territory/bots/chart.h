// Shortest walks, sixteen at a time: each has one byte of a vector on every cell, so that one
// 128-bit instruction, natively or in WebAssembly, takes a step in all of them.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/bots/spot.h"

namespace plyground::territory {

/// The turns that each of kLanes walks takes to each cell of a field. A step onto open ground takes
/// one. A step into a wall takes two, as it must be demolished first, and so cannot be diagonal.
class Chart {
 public:
  static constexpr int kLanes = 16;
  static constexpr int kNever = 250;

  using Lanes = std::uint8_t __attribute__((vector_size(kLanes)));

  /// One of the walks, for as long as the chart lasts. Only the field's cells may be looked up.
  struct Turns {
    const std::uint8_t* first;
    std::size_t row_bytes;

    int operator[](Spot spot) const {
      return first[spot / kMaxSide * row_bytes + std::size_t{spot} % kMaxSide * kLanes];
    }
  };

  /// A cell that can be walked onto.
  struct Step {
    int index = 0;
    bool walled = false;
  };

  /// The steps of a field, in the order that `spread` needs.
  static std::vector<Step> steps_of(int width, int height, const Bitboard& open,
                                    const Bitboard& walled);

  Chart() = default;
  /// No walk has reached any cell.
  Chart(int width, int height);

  bool empty() const { return cells_.empty(); }
  Turns lane(int index) const {
    return {reinterpret_cast<const std::uint8_t*>(cells_.data() + row_ + 1) + index,
            row_ * sizeof(Lanes)};
  }

  void mark(int lane, Cell cell, int turns) {
    cells_[index_of(cell, row_)][lane] = static_cast<std::uint8_t>(turns);
  }
  /// Continues each walk from its marked cells. O(steps) for each time that one doubles back.
  void spread(std::span<const Step> steps);
  /// The turns to stand at a side of each cell instead.
  Chart beside(std::span<const Step> steps) const;

 private:
  static int index_of(Cell cell, int row) { return (cell.y + 1) * row + cell.x + 1; }
  template <int kWay>
  bool sweep(std::span<const Step> steps);

  /// Row by row, in a frame that spares the loops their edge cases. One column serves both sides.
  std::vector<Lanes> cells_;
  int row_ = 0;
};

}  // namespace plyground::territory
