#pragma once

// The positions of a game, as a memo or a table sees them. The value of a position is what is still
// to be gained from it: what was banked on the way does not count, and so any path may share it.

#include "plyground/invisible/counts.h"
#include "plyground/invisible/rules.h"
#include "plyground/invisible/steps/stepping.h"

namespace plyground::invisible {

/// Where a legal move leads, and what it banks.
struct Transition {
  Position to;
  Points gain = 0;
};
Transition transition(const Decks& decks, const Position& from, Move move);

/// Whichever value the mover prefers.
inline Points better_for(Player mover, Points a, Points b) {
  return seen_by(mover, a) >= seen_by(mover, b) ? a : b;
}

/// Numbers the keys of positions that are not over, from 0 to below `key_count`.
int key_of(PerPlayer<int> cards, const Position& position, KeyParts omitted = 0);
int key_count(PerPlayer<int> cards);

/// The parts of the key in which two positions differ.
KeyParts differing_parts(const Position& a, const Position& b);

/// The positions that can arise with these cards used, each after any that its pass leads to.
/// O(min(n, m)).
std::vector<Position> positions_with(const Decks& decks, PerPlayer<int> used);

/// How many nodes a plain minimax visits from each position.
class SubtreeSizes {
 public:
  /// O(nm).
  explicit SubtreeSizes(PerPlayer<int> cards);

  /// The position's own node included. O(1).
  Magnitude of(const Position& position) const;

 private:
  int index(PerPlayer<int> used, Player mover, int passes_left) const;

  PerPlayer<int> cards_;
  std::vector<Magnitude> sizes_;
};

}  // namespace plyground::invisible
