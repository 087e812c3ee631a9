// Champion, from the top down:
// 1. turn_search: plans for the opponent and then for itself (plan_search anneals a job_plan over a
//    neighbourhood, under an evaluation), and checks the first step by a local alpha_beta.
// 2. tree_search: simulates the next turns with the network, and with each plan as a script.
//    A large budget goes back to step 1 once or twice.
// 3. search_state: carries the plans and a model of the opponent to the next turn.
// With the weights for it, loop_stakes first marks the walls of each team's greatest loop.
#pragma once

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/bots/internal/champion/weights.h"

namespace plyground::territory::champion {

/// Champion with any weights, over which the parameters of `settings` are laid.
Decision decide(const Situation& situation, BotSettings settings, Weights weights);

}  // namespace plyground::territory::champion
