// Bots of one idea each, after the styles in the official matches. They ignore the budget and the
// clock, as a turn takes them well under a frame.
#pragma once

#include "plyground/territory/bots/bot.h"

namespace plyground::territory {

/// Each mason rings the nearest castle that its team lacks; with none left, it builds lattice.
Decision greedy_bot(const Situation& situation, const BotSettings& settings);

/// Walls every other cell, like a chessboard, so that nearly each wall encloses one more.
Decision lattice_bot(const Situation& situation, const BotSettings& settings);

/// Hunts down the opponent's unfinished rings, the largest first; with none, it plays greedy.
Decision raider_bot(const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory
