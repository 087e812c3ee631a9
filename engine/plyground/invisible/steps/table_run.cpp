#include "plyground/invisible/steps/table_run.h"

#include <algorithm>
#include <cassert>

namespace plyground::invisible {

TableRun::TableRun(const Decks& decks)
    : decks_(&decks), cards_(sizes(decks)), values_(key_count(cards_)) {
  assert(has_judge_sizes(decks));
}

int TableRun::order_of(PerPlayer<int> used) const {
  return (cards_.first - used.first) * (cards_.second + 1) + cards_.second - used.second;
}

PerPlayer<int> TableRun::cell_at(int order) const {
  return {cards_.first - order / (cards_.second + 1), cards_.second - order % (cards_.second + 1)};
}

Points TableRun::value(const Position& position) const {
  return position.is_over() ? 0 : values_[key_of(cards_, position)];
}

TableStep TableRun::work_out(const Position& position) const {
  const auto look_up = [&](Move move) {
    const Transition next = transition(*decks_, position, move);
    return TableStep::Lookup{next, value(next.to)};
  };
  TableStep step{.position = position, .pass = look_up(Move::kPass)};
  if (is_legal(*decks_, position, Move::kPlay)) step.play = look_up(Move::kPlay);
  step.value = better_for(position.mover, step.pass.value(), step.play.value_or(step.pass).value());
  return step;
}

void TableRun::advance(int more) {
  for (const int goal = entries() + more; !done() && entries() < goal;) {
    const std::vector<Position> cell = positions_with(*decks_, cell_at(cells_filled()));
    for (const Position& position : cell) {
      values_[key_of(cards_, position)] = work_out(position).value;
    }
    cell_starts_.push_back(entries() + static_cast<int>(cell.size()));
  }
}

TableStep TableRun::step(int number) const {
  assert(number >= 0 && number <= last_step());
  if (number == 0) return {.position = positions_with(*decks_, cards_).front()};
  const int entry = (number - 1) / kStepsPerCall;
  if (entry == entries())
    return {.kind = TableStep::Kind::kAnswer, .filled = entry, .value = value({})};
  int order = 0;
  while (cell_starts_[order + 1] <= entry) ++order;
  TableStep step = work_out(positions_with(*decks_, cell_at(order))[entry - cell_starts_[order]]);
  step.kind = static_cast<TableStep::Kind>(1 + (number - 1) % kStepsPerCall);
  step.filled = number / kStepsPerCall;
  return step;
}

}  // namespace plyground::invisible
