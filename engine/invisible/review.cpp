#include "plyground/invisible/review.h"

namespace plyground::invisible {

std::vector<Mistake> review(const Solution& solution, std::span<const Move> line) {
  std::vector<Mistake> mistakes;
  State state;
  Points outcome = solution.answer();
  for (int ply = 0; ply < std::ssize(line); ++ply) {
    const Player mover = state.position.mover;
    const Points next = solution.outcome_after(state, outcome, line[ply]);
    if (next != outcome) mistakes.push_back({ply, mover, seen_by(mover, outcome - next)});
    outcome = next;
    state = after(solution.decks(), state, line[ply]);
  }
  return mistakes;
}

}  // namespace plyground::invisible
