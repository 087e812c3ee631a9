#pragma once

#include "plyground/territory/bots/internal/champion/evaluation.h"

namespace plyground::territory::champion {

/// What champion carries from one of its turns to the next.
struct SearchState {
  JobPlan plan;
  JobPlan forecast;  // of the opponent's
  PerCell<std::int16_t> contested{};
  /// The share of the opponent's recent actions that demolished walls other than our newest.
  int raiding = 0;
  std::array<int, kMaxMasons> settled{};  // as in `OpponentModel`
  int idle_turns = 0;                     // how long the opponent has done nothing at all
  LoopStakes loops;                       // found afresh each turn
};

/// Writes the memory for the turn that follows `orders` and the opponent's reply.
BotMemory serialise(const SearchState& state, const Situation& situation, const Orders& orders);

/// Reads the memory, and learns from what the opponent has done since. Starts afresh from one that
/// was not written for this turn. Any numbers are safe to pass.
SearchState deserialise(const BotMemory& memory, const Situation& situation);

}  // namespace plyground::territory::champion
