#pragma once

#include <vector>

#include "plyground/study/territory/analysis.h"

namespace plyground::study {

/// A line of a move list.
struct MoveRow {
  NodeId node = kRootNode;
  int depth = 0;                 // 0 on the main line, 1 in its variations, and so on
  bool opens_variation = false;  // it is the first turn of one
  territory::Team mover = 0;     // who played it
  territory::Flags failed{};
  std::array<int, 2> totals{};
  int cells_won = 0;    // by the mover
  int castles_won = 0;  // among them

  bool operator==(const MoveRow&) const = default;
};

/// Every node, the root first, in the order of a chess score: a turn, then the variations that
/// replace it, then what follows it. O(nodes).
std::vector<MoveRow> move_rows(const Analysis& analysis);

}  // namespace plyground::study
