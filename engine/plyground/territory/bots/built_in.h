// The built-in bots as functions. docs/bots.md explains how they play.
#pragma once

#include "plyground/territory/bots/bot.h"

namespace plyground::territory {

/// Every mason stays.
Decision still_bot(const Situation& situation, const BotSettings& settings);

/// Each mason takes a random action from those that succeed and spoil no other mason's.
Decision random_bot(const Situation& situation, const BotSettings& settings);

// The next three have one idea each, after the styles in the official matches. They ignore the
// budget and the clock, as a turn takes them well under a frame.

/// Each mason rings the nearest castle that its team lacks; with none left, it builds lattice.
Decision greedy_bot(const Situation& situation, const BotSettings& settings);

/// Walls every other cell, like a chessboard, so that nearly each wall encloses one more.
Decision lattice_bot(const Situation& situation, const BotSettings& settings);

/// Demolishes the opponent's unfinished rings, the largest first; with none, it plays greedy.
Decision raider_bot(const Situation& situation, const BotSettings& settings);

/// Builds the greatest loop that it has time for, along ponds and away from the opponent, and
/// breaks through any wall in its way. It too ignores the budget and the clock.
Decision looper_bot(const Situation& situation, const BotSettings& settings);

/// Plays the first turn of the terminal planner's best plan, and plans again next turn. A budget
/// below the standard shortens its horizon, and one above it polishes the plans for longer.
/// It looks at the clock only between horizons.
Decision planner_bot(const Situation& situation, const BotSettings& settings);

/// The strongest. Takes time in proportion to the budget and the number of masons, and more on a
/// large field.
Decision champion_bot(const Situation& situation, const BotSettings& settings);

/// Its lower levels, weakest first. They only plan, less far ahead, and heed the opponent less.
Decision beginner_bot(const Situation& situation, const BotSettings& settings);
Decision casual_bot(const Situation& situation, const BotSettings& settings);
Decision strong_bot(const Situation& situation, const BotSettings& settings);

/// Champion with no tree search, for an analysis that asks at every turn of a match.
Decision quick_champion_bot(const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory
