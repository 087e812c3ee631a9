#pragma once

#include <vector>

#include "plyground/territory/match.h"
#include "plyground/territory/planner/plan.h"

namespace plyground::territory::review {

/// A match with all its positions, and the limits of its review.
struct History {
  History(const Match& played, int longest_horizon, int least_points);

  const Field& field() const { return match.field; }
  int last_turn() const { return static_cast<int>(match.turns.size()); }

  const Match& match;
  int horizon;
  int least_size;
  std::vector<Position> positions;  // after each number of turns
};

/// How far a team's lead in the territory of `area` grows from one position to another.
int area_swing(const Field& field, const Bitboard& area, Team team, const Position& before,
               const Position& after);

/// The planner at the effort that a review can afford at every turn.
Plan quick_plan(const Field& field, const Position& position, int horizon);

/// The champion as one side of a short line. It remembers its intentions from turn to turn.
class Defender {
 public:
  explicit Defender(const Match& match) : match_(match) {}

  Orders answer(const Position& position);

 private:
  const Match& match_;
  std::vector<std::int32_t> memory_;
};

}  // namespace plyground::territory::review
