// One Elo rating for each of many bots, by the Bradley-Terry model.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "plyground/arena/statistics.h"

namespace plyground::arena {

/// The pairs of games between two bots, counted for the first.
struct HeadToHead {
  std::array<int, 2> bots{};
  PairCounts counts{};
};

/// Maximum-likelihood ratings that average zero, with profile-likelihood intervals. A pair is one
/// trial, as if its two games always ended alike, which can only widen an interval. Each bot is
/// given one more, drawn, pair, shared among the others, so that a clean sweep has a finite rating.
/// O(bots^4).
std::vector<Estimate> estimate_ratings(int bots, std::span<const HeadToHead> meetings);

/// Whether some group of bots has taken no point from the rest. The games then set no limit to the
/// gap between the two, and the ratings understate it.
bool has_unbounded_gap(int bots, std::span<const HeadToHead> meetings);

}  // namespace plyground::arena
