#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "plyground/territory/plans/action_costs.h"
#include "plyground/territory/plans/gains.h"

namespace plyground::territory::planner {

/// The turns that a walk takes between any two cells, demolitions on the way included. Unlike a
/// DistanceMap, it is measured back from each goal and only to the horizon, as the router asks
/// which of a mason's next cells is nearest to one goal.
class GoalDistances {
 public:
  /// Stands for any walk longer than the horizon, or to a cell that no mason can reach within it.
  static constexpr int kFar = 32;
  using ToGoal = CellTable<std::uint8_t>;

  /// O(cells in reach × cells).
  GoalDistances(const ActionCosts& costs, std::span<const Cell> masons, int horizon);

  /// `to(goal)[from]`. Both may be just off the board.
  const ToGoal& to(Cell goal) const { return rows_[row_of_[goal]]; }

 private:
  CellTable<std::uint16_t> row_of_;
  std::vector<ToGoal> rows_;
};

/// All that the stages after the dynamic programme read. It refers to its field and position.
struct PlanContext {
  PlanContext(const Field& its_field, const Position& its_position, const ExtraGains& extras,
              int turns)
      : field(its_field),
        position(its_position),
        horizon(turns),
        costs(field, position),
        gains(field, position, extras),
        distances(costs, masons(), horizon) {}

  std::span<const Cell> masons() const { return position.masons_of(position.mover); }
  int mason_count() const { return position.mason_count; }

  /// Whose wall a cell has at the start: 0 for the mover's, 1 for the opponent's.
  int side_of_wall(Cell cell) const { return costs.opposing_walls.contains(cell) ? 1 : 0; }

  /// About what a mason earns in an ordinary turn.
  int turn_points() const { return std::max({field.bonus.wall, field.bonus.territory / 3, 1}); }

  const Field& field;
  const Position& position;
  int horizon;
  ActionCosts costs;
  Gains gains;  // in points
  GoalDistances distances;
};

}  // namespace plyground::territory::planner
