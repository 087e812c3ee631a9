#include "plyground/territory/planner/approach.h"

namespace plyground::territory::planner {

Approach::Approach(const Ground& ground, const Gains& gains, Start start, const Bitboard& taken,
                   int horizon)
    : gains_(horizon, CellTable<Value>(kNoValue)) {
  const auto arrive = [&](int turn, Cell cell, int sum) {
    if (turn >= horizon) return;
    gains_[turn][cell] = std::max(gains_[turn][cell], to_value(sum));
    reach_.insert(cell);
  };
  arrive(start.turn, start.cell, 0);

  for (int turn = start.turn; turn + 1 < horizon; ++turn) {
    Bitboard(reach_).for_each([&](Cell cell) {
      const Value here = gain(turn, cell);
      if (here == kNoValue) return;
      const int waited = here + gains.standing(turn + 1, cell);
      arrive(turn + 1, cell, waited);
      for (const Direction direction : kAllDirections) {
        const Cell next = neighbour(cell, direction);
        const int turns = ground.turns_to_step(next, direction);
        if (turns == 0 || (turn == 0 && taken.contains(next))) continue;
        arrive(turn + turns, next,
               (turns == 1 ? here : waited) + gains.stepping(turn + turns, next));
      }
    });
  }
}

}  // namespace plyground::territory::planner
