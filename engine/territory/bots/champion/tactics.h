#pragma once

#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// Lets each mason in turn fight a duel with the nearest opposing ones, and changes its order where
/// that shows a better one. `plan`, which the decision follows, must be appraised.
void revise_by_duels(Decision& decision, const Plan& plan, const Plan& forecast,
                     const std::vector<Ring>& expected_rings, const Outlook& outlook,
                     const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory::champion
