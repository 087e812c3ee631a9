#include "plyground/invisible/solver.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace plyground::invisible {

Points solve(const Decks& decks) {
  Sweep sweep(decks);
  while (sweep.columns_left() > 0) sweep.advance(decks, {});
  return sweep.answer();
}

Solution::Solution(Decks decks)
    : decks_(std::move(decks)),
      values_(std::make_unique_for_overwrite<Points[]>(cell(sizes(decks_)) + kPlayers.size())) {
  Sweep sweep(decks_);
  if (sweep.columns_left() <= kTileSide) {
    sweep.advance(decks_, {values_.get(), 0, sizes(decks_).first + 1});
  } else {
    checkpoints_.push_back({std::move(sweep)});
  }
}

bool Solution::is_swept() const {
  return is_filled() || checkpoints_.back().sweep.columns_left() <= kTileSide;
}

void Solution::add_checkpoint() const {
  Sweep next = checkpoints_.back().sweep;
  next.advance(decks_, {});
  checkpoints_.push_back({std::move(next)});
}

void Solution::fill_tile(PerPlayer<int> used) const {
  static_assert(kMaxCards / kTileSide < kMostTiles);
  const int strip = (sizes(decks_).second - used.second) / kTileSide;
  while (std::ssize(checkpoints_) <= strip) add_checkpoint();
  Checkpoint& checkpoint = checkpoints_[strip];
  const int tile = used.first / kTileSide;
  if (checkpoint.filled[tile]) return;
  checkpoint.filled[tile] = true;
  Sweep(checkpoint.sweep)
      .advance(decks_, {values_.get(), tile * kTileSide, (tile + 1) * kTileSide});
}

Points Solution::outcome_on_empty_stack(const State& state) const {
  const Position& position = state.position;
  assert(position.stack_height == 0 && position.at_stake == PerPlayer<Points>{});
  const Player mover = position.mover;
  Points value = position.is_over() ? 0 : empty_stack_value(position.used, mover);
  // After an empty pass the mover may end the game, and so need not accept a loss.
  if (position.empty_passes > 0 && seen_by(mover, value) < 0) value = 0;
  return lead(state.banked) + value;
}

Points Solution::outcome_of_pass(const State& state) const {
  return outcome_on_empty_stack(after(decks_, state, Move::kPass));
}

Points Solution::outcome(const State& state) const {
  if (state.position.stack_height == 0) return outcome_on_empty_stack(state);
  // Follow the stack as it grows. Each pass declined is a result that its player can insist on,
  // and the walk ends when those of the two players meet.
  PerPlayer<Points> assured{std::numeric_limits<Points>::min(), std::numeric_limits<Points>::max()};
  for (State next = state;; next = after(decks_, next, Move::kPlay)) {
    const Points passing = std::clamp(outcome_of_pass(next), assured.first, assured.second);
    assured[next.position.mover] = passing;
    if (assured.first == assured.second || !is_legal(decks_, next.position, Move::kPlay)) {
      return passing;
    }
  }
}

Points Solution::outcome_after(const State& state, Points before, Move move) const {
  const Points passing = outcome_of_pass(state);
  if (move == Move::kPass) return passing;
  return passing == before ? outcome(after(decks_, state, move)) : before;
}

Line Solution::best_line(State state) const {
  const Points result = outcome(state);
  Line line;
  while (!state.position.is_over()) {
    line.push_back(outcome_of_pass(state) == result ? Move::kPass : Move::kPlay);
    state = after(decks_, state, line.back());
  }
  assert(lead(state.banked) == result);
  return line;
}

Line Solution::completed(std::span<const Move> opening) const {
  Line line = best_line(replay(decks_, opening).back());
  line.insert(line.begin(), opening.begin(), opening.end());
  return line;
}

// Fresh memory costs more than the sums, and a whole column of tiles would touch too much of it for
// one step. So the tiles follow a few at a time, row by row.
void Solution::work_ahead() const {
  constexpr int kTilesInAStep = 2;
  if (!is_swept()) {
    add_checkpoint();
    return;
  }
  const PerPlayer<int> cards = sizes(decks_);
  int filled = 0;
  for (int row = 0; row <= cards.first; row += kTileSide) {
    for (int strip = 0; strip < std::ssize(checkpoints_); ++strip) {
      if (checkpoints_[strip].filled[row / kTileSide]) continue;
      fill_tile({row, cards.second - strip * kTileSide});
      if (++filled == kTilesInAStep) return;
    }
  }
  checkpoints_.clear();
}

int Solution::percent_filled() const {
  if (is_filled()) return 100;
  const PerPlayer<int> cards = sizes(decks_);
  std::size_t filled = 0;
  for (const Checkpoint& checkpoint : checkpoints_) filled += checkpoint.filled.count();
  return static_cast<int>(100 * filled) /
         ((cards.first / kTileSide + 1) * (cards.second / kTileSide + 1));
}

std::vector<Mistake> review(const Solution& solution, std::span<const Move> line) {
  std::vector<Mistake> mistakes;
  State state;
  Points outcome = solution.answer();
  for (int ply = 0; ply < std::ssize(line); ++ply) {
    const Player mover = state.position.mover;
    const Points next = solution.outcome_after(state, outcome, line[ply]);
    assert(seen_by(mover, outcome - next) >= 0);
    if (next != outcome) mistakes.push_back({ply, mover, seen_by(mover, outcome - next)});
    outcome = next;
    state = after(solution.decks(), state, line[ply]);
  }
  return mistakes;
}

}  // namespace plyground::invisible
