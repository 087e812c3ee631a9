// Part of stage 13. Masons who work apart are nearly independent, so two runs of annealing each
// tend to be the better for some of them.
#pragma once

#include <vector>

#include "plyground/territory/planner/internal/solution.h"

namespace plyground::territory::planner {

/// Sorts the solutions, and gives sets of masons in the best the jobs that they have in the others,
/// wherever that raises its objective. O(solutions × 2^masons).
void cross_over(std::vector<TeamSolution>& solutions, Random& random);

}  // namespace plyground::territory::planner
