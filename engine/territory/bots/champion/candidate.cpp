#include "plyground/territory/bots/champion/candidate.h"

namespace plyground::territory::champion {

Decision combine(std::span<const Candidate> candidates, std::span<const Front> fronts,
                 const PerFront& picks, const Situation& situation) {
  Decision decision;
  Recollection known = candidates.front().known;
  known.plan.inside = {};
  for (std::size_t front = 0; front < fronts.size(); ++front) {
    const Candidate& picked = candidates[picks[front]];
    for (const int mason : fronts[front].masons) {
      decision.orders[mason] = picked.decision.orders[mason];
      decision.intentions[mason] = picked.decision.intentions[mason];
      known.plan.routes[mason] = picked.known.plan.routes[mason];
    }
    known.plan.inside |= picked.known.plan.inside & fronts[front].zone;
  }
  decision.memory = memorise(known, situation, decision.orders);
  return decision;
}

}  // namespace plyground::territory::champion
