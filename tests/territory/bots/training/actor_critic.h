// Learning from self-play by advantage actor-critic (Mnih and others, 2016), with generalised
// advantage estimation (Schulman and others, 2016).
#pragma once

#include "plyground/territory/match.h"
#include "tests/territory/bots/training/learner.h"

namespace plyground::territory::network {

/// Plays a match from its start, and adds what it teaches to the learner's gradient. `exploration`
/// is the worth of the policy's entropy, in the value's units. Returns the number of actions.
int learn_from_match(Learner& learner, const Match& match, float exploration, Random& random);

}  // namespace plyground::territory::network
