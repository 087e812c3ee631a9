#pragma once

#include <optional>

#include "plyground/territory/bots/bot.h"
#include "web/ui/job.h"
#include "web/views/territory/board/geometry.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// One team's bot, thinking in the worker.
class BotSeat {
 public:
  /// Call it every frame while the seat's bot is to move at the cursor, until it gives its orders.
  Result<std::optional<territory::Orders>> think(const Scene& scene);
  void stop() { job_.cancel(); }

  /// What its masons meant to do, if its last turn is one of the two that led to the cursor.
  void list_intentions(const Scene& scene) const;
  void draw_intentions(const Scene& scene, const BoardGeometry& board) const;

 private:
  bool is_recent(const Scene& scene) const;

  Job job_;
  territory::Position asked_;
  std::optional<territory::Position> decided_in_;
  territory::Decision decision_;
};

}  // namespace plyground::web
