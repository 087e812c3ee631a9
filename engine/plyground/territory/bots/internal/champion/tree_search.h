// Monte Carlo tree search, one mason's action at a time. A node stands for a mason's surroundings
// in one turn, and an action is judged by the gains near it, so each simulation teaches every fight
// on the board at once. The network gives the priors, the rollout policy and the last position's
// value.
#pragma once

#include "plyground/territory/bots/internal/champion/script.h"
#include "plyground/territory/bots/internal/champion/weights.h"

namespace plyground::territory::champion {

struct TreeQuery {
  Orders suggested{};             // which are tried more
  std::array<Script, 2> scripts;  // each team's plan, which a mason may follow instead of choosing
  int simulations = 0;
  int trees = 1;  // that share them, each on its own thread
};

/// Orders that all succeed. Uses only the seed and the clock of `effort`; with no time at all, it
/// answers by the priors.
Orders tree_search(const Situation& situation, const TreeQuery& query, const Weights& weights,
                   const BotSettings& effort);

}  // namespace plyground::territory::champion
