#pragma once

#include <array>

#include "plyground/territory/field.h"
#include "plyground/territory/plans/ownership.h"

namespace plyground::territory {

/// Counts who held each cell at the end of some playouts.
class OwnershipTally {
 public:
  void add(const Position& end);
  void add(const OwnershipTally& tally);

  /// At least one playout must have been added.
  Ownership percents() const;

 private:
  using Counts = std::array<std::array<int, kMaxSide>, kMaxSide>;

  std::array<Counts, 2> territory_{};
  std::array<Counts, 2> walls_{};
  int playouts_ = 0;
};

/// What a cell is expected to add to a team's lead, in hundredths of a point.
int expected_lead(const Field& field, const Ownership& ownership, Team team, Cell cell);

}  // namespace plyground::territory
