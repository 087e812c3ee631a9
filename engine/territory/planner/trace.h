// Stage 10: from a circuit back to its walls. G1 keeps only gains, so each leg is swept again.
#pragma once

#include <utility>
#include <vector>

#include "plyground/territory/planner/circuits.h"
#include "plyground/territory/planner/sweep.h"

namespace plyground::territory::planner {

class Tracer {
 public:
  Tracer(const Survey& survey, int horizon) : survey_(survey), horizon_(horizon), sweep_(survey) {}

  /// For a circuit found with the same survey and horizon. Of equal stretches it takes the
  /// soonest finished.
  Loop trace(const Circuit& circuit);

 private:
  /// An edge taken from a node after `turn` turns, and the value that it leads to.
  struct Move {
    int value = 2 * kNoValue;
    int turn = 0;
    NodeId from = 0;
    const BuildEdge* wall = nullptr;  // none for a step
  };

  Stretch trace(const Circuit::Leg& leg);
  Move last_move(Heading heading, Group start, Group end) const;
  Move move_before(const Move& move, Heading heading) const;
  LoopWall wall_of(const Move& move, Heading heading) const;

  const Survey& survey_;
  int horizon_;
  Sweep sweep_;
  Sweep::History history_;
  std::vector<std::pair<Circuit::Leg, Stretch>> traced_;
};

}  // namespace plyground::territory::planner
