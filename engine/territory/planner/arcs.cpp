#include "plyground/territory/planner/arcs.h"

#include <algorithm>

namespace plyground::territory::planner {

std::array<Arc, kArcsPerWall> wall_arcs(const Gains& gains, const Terminals& terminals, Cell cell) {
  const auto corners = corners_of(cell);
  std::array<Arc, kArcsPerWall> arcs;
  int count = 0;
  for (std::size_t first = 0; first < corners.size(); ++first) {
    const Terminal from = corners[first];
    int gain = gains.wall(cell) - terminals.to_representative(from);
    for (std::size_t last = first + 1; last < first + corners.size(); ++last) {
      const Terminal to = corners[last % corners.size()];
      gain += gains.along(corners[(last - 1) % corners.size()], to);
      arcs[count++] = {from, to, gain + terminals.to_representative(to)};
    }
  }
  return arcs;
}

std::vector<Terminal> way_round(Cell cell, Terminal from, Terminal to) {
  auto corners = corners_of(cell);
  std::ranges::rotate(corners, std::ranges::find(corners, from));
  std::vector<Terminal> steps;
  for (const Terminal corner : corners) {
    steps.push_back(corner);
    if (corner == to) break;
  }
  return steps;
}

}  // namespace plyground::territory::planner
