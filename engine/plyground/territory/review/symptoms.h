// What can be seen of a team's troubles in the record alone, with no search.
#pragma once

#include <array>
#include <vector>

#include "plyground/territory/review/diagnosis.h"

namespace plyground::territory::review {

/// An enclosure is large if it wins this many cells at once.
inline constexpr int kLargeLoopCells = 10;
/// The opening and the last turns are each this part of a match.
inline constexpr int kPhaseParts = 5;

class Symptoms {
 public:
  /// `positions` are the match's, after each number of turns.
  Symptoms(const Match& match, std::span<const Position> positions, Team team);

  /// Idleness or a demolished wall, if the action shows either; else the phase of the match.
  Cause of_action(int turn, int mason) const { return actions_[turn][mason]; }

  /// Where points go that a mason's action loses on a cell.
  Cause of_loss(int turn, int mason, Cell cell) const;

  /// Of loops for kLargeLoops, and of actions for the others.
  int count(Cause cause) const { return counts_[static_cast<int>(cause)]; }

 private:
  std::vector<std::array<Cause, kMaxMasons>> actions_;
  std::vector<Bitboard> conceded_;  // within large loops that the opponent closes after each turn
  std::array<int, kCauses> counts_{};
};

}  // namespace plyground::territory::review
