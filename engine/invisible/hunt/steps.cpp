#include "plyground/invisible/hunt/steps.h"

#include "plyground/invisible/explain.h"
#include "plyground/invisible/format.h"

namespace plyground::invisible {
namespace {

std::optional<Message> broken_rule(const Decks& decks, const State& state, const Step& step) {
  const Position& position = state.position;
  const int mover = number_of(position.mover);
  if (position.is_over()) return "invisible:departs_over";
  if (step.player != position.mover) return Message("invisible:departs_turn", mover);
  if (!is_legal(decks, position, step.move())) return Message("invisible:departs_no_card", mover);
  if (step.card && *step.card != next_card(decks, position)) {
    return Message("invisible:departs_card", mover, code_of(next_card(decks, position)),
                   code_of(*step.card));
  }
  const PerPlayer<Points> scores = after(decks, state, step.move()).banked;
  if (step.scores && *step.scores != scores) {
    return Message("invisible:departs_scores", step.scores->first, step.scores->second,
                   scores.first, scores.second);
  }
  return std::nullopt;
}

}  // namespace

Steps steps_of(const Decks& decks, std::span<const Move> line) {
  Steps steps;
  State state;
  for (const Move move : line) {
    Step& step = steps.emplace_back();
    step.player = state.position.mover;
    if (move == Move::kPlay) step.card = next_card(decks, state.position);
    state = after(decks, state, move);
    step.scores = state.banked;
  }
  return steps;
}

std::optional<Departure> first_departure(const Solution& solution, const Steps& steps) {
  const Decks& decks = solution.decks();
  Line agreed;
  State state;
  for (const Step& step : steps) {
    if (auto cause = broken_rule(decks, state, step)) return Departure{agreed, *std::move(cause)};
    const Move move = step.move();
    const Points outcome = solution.outcome_after(state, solution.answer(), move);
    if (outcome != solution.answer()) {
      return Departure{agreed,
                       {"invisible:departs_move", number_of(step.player),
                        move_phrase(decks, state.position, move),
                        seen_by(step.player, solution.answer() - outcome)}};
    }
    agreed.push_back(move);
    state = after(decks, state, move);
  }
  if (state.position.is_over()) return std::nullopt;
  return Departure{agreed, {"invisible:departs_early", number_of(state.position.mover)}};
}

}  // namespace plyground::invisible
