// Stage 12: work for masons with no loop to join, or with time left after theirs.
#pragma once

#include "plyground/territory/planner/draft.h"

namespace plyground::territory::planner {

/// Sends a mason, again and again, to the free wall that pays best for the turns that it takes.
/// Unlike G1 it never counts a wall twice. Returns what the walls gain, without any area that they
/// happen to close. O(horizon × cells in reach).
int fall_back(Draft& draft, int mason, Random& random);

}  // namespace plyground::territory::planner
