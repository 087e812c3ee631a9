#pragma once

#include <vector>

#include "plyground/territory/match.h"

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

}  // namespace plyground::territory::review
