#pragma once

#include <span>

#include "plyground/territory/bots/champion/fronts.h"
#include "plyground/territory/bots/champion/recollection.h"

namespace plyground::territory::champion {

/// One way to play a turn, with the plans that lie behind it.
struct Candidate {
  Decision decision;
  Recollection known;
};

/// The decision in which each front follows the candidate that is picked for it.
Decision combine(std::span<const Candidate> candidates, std::span<const Front> fronts,
                 const PerFront& picks, const Situation& situation);

}  // namespace plyground::territory::champion
