#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "plyground/invisible/rules.h"
#include "plyground/invisible/sweep.h"

namespace plyground::invisible {

/// The judge's answer for decks of n and m cards. O(nm) time, O(n) memory.
Points solve(const Decks& decks);

/// The value of every position of one game. It takes 16 bytes for each pair of cards, and so is
/// meant for up to kMaxCardsExplored cards a deck.
class Solution {
 public:
  /// O(n). With long decks the O(nm) sweep waits until a value is asked for. It then leaves
  /// checkpoints, from which only the tiles that are read get filled, so one Solution is not for
  /// several threads. A line of play needs few tiles.
  explicit Solution(Decks decks);

  const Decks& decks() const { return decks_; }
  Points answer() const { return empty_stack_value({}, Player::kFirst); }

  /// What is still to be gained from an empty stack that no empty pass has just left. O(1).
  Points empty_stack_value(PerPlayer<int> used, Player mover) const {
    if (!is_filled()) fill_tile(used);
    return values_[cell(used) + static_cast<int>(mover)];
  }

  /// The final result under best play from `state`. O(1) on an empty stack, else O(min(n, m)).
  Points outcome(const State& state) const;

  /// The outcome after a legal move, given the one before it. O(1) for a pass or the only best
  /// move.
  Points outcome_after(const State& state, Points before, Move move) const;

  /// The best moves from `state` to the end of the game. Where both moves are equally good it takes
  /// the pass, which leads there sooner. O(n + m).
  Line best_line(State state = {}) const;

  /// A legal opening, and best play from there to the end. O(n + m).
  Line completed(std::span<const Move> opening) const;

  /// Does O(n) of the work ahead of need, for a caller that has frames to draw meanwhile: first the
  /// sweep, and then the whole table.
  void work_ahead() const;
  bool is_swept() const;
  bool is_filled() const { return checkpoints_.empty(); }
  int percent_filled() const;

 private:
  static constexpr int kTileSide = Sweep::kStepColumns;
  static constexpr int kMostTiles = 256;

  struct Checkpoint {
    Sweep sweep;                     // as it reaches a column of tiles
    std::bitset<kMostTiles> filled;  // which of them the table holds
  };

  std::size_t cell(PerPlayer<int> used) const {
    return (used.first * (decks_.second.size() + 1) + used.second) * kPlayers.size();
  }
  void add_checkpoint() const;
  void fill_tile(PerPlayer<int> used) const;
  Points outcome_on_empty_stack(const State& state) const;
  Points outcome_of_pass(const State& state) const;

  Decks decks_;
  std::unique_ptr<Points[]> values_;
  mutable std::vector<Checkpoint> checkpoints_;
};

struct Mistake {
  int ply = 0;  // how many moves came before it
  Player player = Player::kFirst;
  Points cost = 0;

  bool operator==(const Mistake&) const = default;
};

/// Every move of a legal line that was worse than the other one. O(line) for the best line, and
/// O(min(n, m)) more for each move off it.
std::vector<Mistake> review(const Solution& solution, std::span<const Move> line);

}  // namespace plyground::invisible
