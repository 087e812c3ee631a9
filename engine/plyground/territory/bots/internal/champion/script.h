#pragma once

#include <vector>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/search/route.h"

namespace plyground::territory::champion {

struct ScriptStep {
  Cell place;
  Action action;

  bool operator==(const ScriptStep&) const = default;
};

/// For each of a team's masons, what it would do turn by turn if the other team stood still.
using Script = std::array<std::vector<ScriptStep>, kMaxMasons>;

/// Follows routes of workable cells for at most so many of the team's turns.
Script script_of(Routes routes, Position position, Team team, int turns, DistanceCache& cache);

}  // namespace plyground::territory::champion
