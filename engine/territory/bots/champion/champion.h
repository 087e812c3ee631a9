// The strongest bot. docs/bots.md explains how it works.
#pragma once

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/bots/champion/weights.h"

namespace plyground::territory {

/// Takes time in proportion to the budget and the number of masons, and more on a large field.
Decision champion_bot(const Situation& situation, const BotSettings& settings);

/// Its lower levels, weakest first. They look less far ahead, and heed the opponent less.
Decision beginner_bot(const Situation& situation, const BotSettings& settings);
Decision casual_bot(const Situation& situation, const BotSettings& settings);
Decision strong_bot(const Situation& situation, const BotSettings& settings);

namespace champion {

/// Champion with other weights, for its levels and for tuning.
Decision decide(const Situation& situation, const BotSettings& settings, const Weights& weights);

}  // namespace champion
}  // namespace plyground::territory
