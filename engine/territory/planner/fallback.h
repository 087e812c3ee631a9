// Stage 12: work for masons with no loop to join, or with time left after theirs.
#pragma once

#include "plyground/territory/planner/draft.h"

namespace plyground::territory::planner {

/// Sends a mason, again and again, to the free wall that pays best for the turns that it takes.
/// It counts no area, and unlike G1 it never counts a wall twice. O(horizon × cells in reach).
void fall_back(Draft& draft, int mason, Random& random);

}  // namespace plyground::territory::planner
