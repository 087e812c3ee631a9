// A loop as a line from terminal to terminal, for showing how its sum comes about.
#pragma once

#include <vector>

#include "plyground/territory/planner/terminals.h"

namespace plyground::territory::planner {

/// The loop's way past one new wall and on along old walls to the next.
struct OutlinePart {
  int mason = 0;
  Cell wall;
  std::vector<Terminal> round_wall;
  std::vector<Terminal> along_walls;  // begins where `round_wall` ends
  int gain = 0;                       // of both ways, and of the wall itself
  int running_sum = 0;                // this part's gain included
};

/// The parts in clockwise order. Without f1, f2 and f3 the last running sum is the loop's
/// estimate. `gains` and `terminals` must be those of the board on which it was proposed.
std::vector<OutlinePart> outline_of(const Loop& loop, const Gains& gains,
                                    const Terminals& terminals);

}  // namespace plyground::territory::planner
