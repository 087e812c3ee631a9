#include "web/views/territory/board/stroke.h"

#include <utility>

namespace plyground::web {

using territory::Cell;

std::vector<Cell> Stroke::advance(const BoardInput& input, bool on_paint) {
  const std::optional<Cell> start = std::exchange(end_, input.held ? input.cell : std::nullopt);
  if (input.pressed) adds_ = !on_paint;
  if (!end_) return {};
  if (input.pressed || !start) return {*end_};

  const int across = end_->x - start->x;
  const int down = end_->y - start->y;
  const int steps = std::max(std::abs(across), std::abs(down));
  std::vector<Cell> cells;
  for (int step = 1; step <= steps; ++step) {
    cells.emplace_back(start->x + across * step / steps, start->y + down * step / steps);
  }
  return cells;
}

}  // namespace plyground::web
