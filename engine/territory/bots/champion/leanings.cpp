#include "plyground/territory/bots/champion/leanings.h"

#include <algorithm>

namespace plyground::territory::champion {
namespace {

/// Enough to change most plans that depend on a weight.
constexpr int kExaggeration = 3;

}  // namespace

Weights with_leaning(Weights weights, Leaning leaning) {
  weights.inertia = weights.commitment = 0;
  weights.horizon = weights.alternative_horizon;
  weights.duel_nodes = std::min(weights.duel_nodes, weights.alternative_nodes);
  switch (leaning) {
    case Leaning::kPushing:
      weights.denial *= kExaggeration;
      weights.frontier_wall *= kExaggeration;
      weights.castle_wall *= kExaggeration - 1;  // or four walls would outweigh their castle
      break;
    case Leaning::kTactical:
      weights.loyalty = weights.behind_loyalty = weights.loyalty_share = 0;
      break;
    case Leaning::kBold:
      weights.calm_wariness /= kExaggeration;
      weights.raided_wariness /= kExaggeration;
      break;
    case Leaning::kThieving:
      weights.closed_theft = kWhole;
      weights.breach *= kExaggeration;
      weights.risk_walled = 0;
      break;
  }
  return weights;
}

}  // namespace plyground::territory::champion
