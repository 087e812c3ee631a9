// Stage 10: from a cycle back to its walls. G1 keeps only gains, so each leg is relaxed again.
#pragma once

#include <utility>
#include <vector>

#include "plyground/territory/planner/internal/cycles.h"
#include "plyground/territory/planner/internal/relaxation.h"

namespace plyground::territory::planner {

class Backtracer {
 public:
  Backtracer(const LoopProblem& problem, int horizon, Relaxation& relaxation)
      : problem_(problem), horizon_(horizon), relaxation_(relaxation) {}

  /// For a cycle found with the same problem and horizon. Of equal segments it takes the
  /// soonest finished.
  Loop trace(const Cycle& cycle);

 private:
  /// An edge taken from a node after `turn` turns, and the value that it leads to.
  struct TakenEdge {
    int value = 2 * kNoValue;
    int turn = 0;
    NodeId from = 0;
    const BuildEdge* wall = nullptr;  // none for a step
  };

  Segment trace(const Cycle::Leg& leg);
  TakenEdge last_move(Heading heading, Group start, Group end) const;
  TakenEdge move_before(const TakenEdge& move, Heading heading) const;
  LoopWall wall_of(const TakenEdge& move, Heading heading) const;

  const LoopProblem& problem_;
  int horizon_;
  Relaxation& relaxation_;
  Relaxation::VisitLog history_;
  std::vector<std::pair<Cycle::Leg, Segment>> traced_;
};

}  // namespace plyground::territory::planner
