// Stages 6 to 10 in one call: the loops that the dynamic programme proposes for one horizon.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "plyground/territory/planner/internal/loop_problem.h"
#include "plyground/territory/planner/internal/relaxation.h"

namespace plyground::territory::planner {

struct Proposals {
  std::vector<Loop> split;  // the best way to share out the team
  std::vector<Loop> loops;  // those, and the best of other subsets and places, by estimate
};

class LoopProposer {
 public:
  LoopProposer(const LoopProblem& problem, int threads)
      : problem_(problem),
        relaxations_(std::min(threads, kMaxMasons), Relaxation(problem)),
        threads_(threads) {}

  /// `fallback_points` is what each mason gains with no loop. Up to `count` loops are traced
  /// besides those of the split.
  Proposals propose(int horizon, std::span<const int> fallback_points, int count);

 private:
  const LoopProblem& problem_;
  std::vector<Relaxation> relaxations_;
  int threads_;
};

/// The cells of a loop's new walls.
Bitboard walls_of(const Loop& loop);

}  // namespace plyground::territory::planner
