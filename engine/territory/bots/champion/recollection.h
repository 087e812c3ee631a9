#pragma once

#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// What champion carries from one of its turns to the next.
struct Recollection {
  Plan plan;
  Plan forecast;  // of the opponent's
  PerSpot<std::int16_t> contested{};
  /// The share of the opponent's recent actions that demolished walls other than our newest.
  int raiding = 0;
  std::array<int, kMaxMasons> settled{};  // as in `Experience`
  int idle_turns = 0;                     // how long the opponent has done nothing at all
};

/// Writes a note for the turn that follows `orders` and the opponent's reply.
BotMemory memorise(const Recollection& recollection, const Situation& situation,
                   const Orders& orders);

/// Reads the note, and learns from what the opponent has done since. Starts afresh from one that
/// was not written for this turn. Any numbers are safe to pass.
Recollection recall(const BotMemory& memory, const Situation& situation);

}  // namespace plyground::territory::champion
