// Plans suppose that the opponent may interfere; at close quarters it is better to see how.
#pragma once

#include "plyground/territory/bots/champion/skirmish.h"

namespace plyground::territory::champion {

inline constexpr int kMaxDuelPlies = 15;

struct Challenge {
  int mason = 0;
  Spot goal = 0;    // where its plan leads it
  int loyalty = 0;  // how much better another action must prove than the one that it was given
  int plies = 0;    // how far to look, both teams' turns counted: at most kMaxDuelPlies
  int nodes = 0;    // how many positions may be searched
};

/// The best action for one mason, given the others' orders, by an alpha-beta search between it and
/// the nearest opposing mason, each with any helper at hand. With none in range, the given action.
/// If all the orders succeed, they still do.
Action duel(const Outlook& outlook, const Stakes& stakes, const Orders& orders,
            const Challenge& challenge, const BotSettings& effort);

}  // namespace plyground::territory::champion
