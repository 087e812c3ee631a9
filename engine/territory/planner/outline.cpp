#include "plyground/territory/planner/outline.h"

#include "plyground/territory/planner/arcs.h"

namespace plyground::territory::planner {
namespace {

int gain_along(const std::vector<Terminal>& way, const Gains& gains) {
  int gain = 0;
  for (std::size_t step = 1; step < way.size(); ++step)
    gain += gains.along(way[step - 1], way[step]);
  return gain;
}

}  // namespace

std::vector<OutlinePart> outline_of(const Loop& loop, const Gains& gains,
                                    const Terminals& terminals) {
  std::vector<OutlinePart> parts;
  for (const Stretch& stretch : loop.stretches) {
    for (const LoopWall& wall : stretch.walls) {
      parts.push_back({stretch.mason, wall.cell, way_round(wall.cell, wall.from, wall.to)});
    }
  }
  int sum = 0;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    OutlinePart& part = parts[index];
    const OutlinePart& next = parts[(index + 1) % parts.size()];
    part.along_walls = terminals.way(part.round_wall.back(), next.round_wall.front());
    part.gain = gains.wall(part.wall) + gain_along(part.round_wall, gains) +
                gain_along(part.along_walls, gains);
    part.running_sum = sum += part.gain;
  }
  return parts;
}

}  // namespace plyground::territory::planner
