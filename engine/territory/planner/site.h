#pragma once

#include <algorithm>

#include "plyground/territory/planner/distances.h"
#include "plyground/territory/planner/gains.h"

namespace plyground::territory::planner {

/// All that the stages after the dynamic programme read. It refers to its field and position.
struct Site {
  Site(const Field& its_field, const Position& its_position, const ExtraGains& extras, int turns)
      : field(its_field),
        position(its_position),
        horizon(turns),
        ground(field, position),
        gains(field, position, extras),
        distances(ground, masons(), horizon) {}

  std::span<const Cell> masons() const { return position.masons_of(position.mover); }
  int mason_count() const { return position.mason_count; }

  /// About what a mason earns in an ordinary turn.
  int turn_points() const { return std::max({field.bonus.wall, field.bonus.territory / 3, 1}); }

  const Field& field;
  const Position& position;
  int horizon;
  Ground ground;
  Gains gains;  // in points
  Distances distances;
};

}  // namespace plyground::territory::planner
