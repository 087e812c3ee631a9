#pragma once

#include <optional>

#include "plyground/study/territory/territory_study.h"
#include "web/ui/job.h"

namespace plyground::web {

/// Has the planner set a reader's turn of Territory against its own best, in the worker. Both are
/// followed by the planner's best for the rest of the horizon, and the opponent stays throughout.
class TurnMarker {
 public:
  /// How far the mover's lead grows.
  struct Gains {
    int readers = 0;
    int planners = 0;
  };

  void start(Host& host, const study::TerritoryStudy& moment, const territory::Orders& orders,
             int horizon);
  void cancel();

  /// Gives the gains once, when both searches have ended well.
  std::optional<Gains> poll();

  bool running() const { return best_.running() || rest_.running(); }

 private:
  Job best_;
  Job rest_;
  int turn_gain_ = 0;
  Gains gains_;
};

}  // namespace plyground::web
