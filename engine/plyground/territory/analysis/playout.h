#pragma once

#include <vector>

#include "plyground/territory/analysis/estimate.h"
#include "plyground/territory/bots/bot.h"
#include "plyground/territory/bots/self_play.h"

namespace plyground::territory {

/// The rest of a match.
struct Playout {
  std::vector<Orders> turns;
  Ending ending;
  Position end;
};

/// If the match ended now.
Ending ending_of(const Field& field, const Position& position);

/// Lets a bot play both teams to the end, with a seed for each. `first`, if given, is the mover's
/// first decision.
Playout play_out(const Situation& situation, Bot bot, BotSettings settings,
                 const Decision* first = nullptr);

/// Plays `first`, and then lets a rollout policy play both teams to the end.
Playout play_out(const Situation& situation, const Orders& first, RolloutPolicy policy,
                 std::uint64_t seed);

/// Settings with which champion and its levels heed great loops.
BotSettings with_great_loops(std::uint64_t seed);

}  // namespace plyground::territory
