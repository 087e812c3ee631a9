// Bots without a plan: the floor against which the others are measured.
#pragma once

#include "plyground/territory/bots/bot.h"

namespace plyground::territory {

/// Every mason stays.
Decision still_bot(const Situation& situation, const BotSettings& settings);

/// Each mason takes a random action from those that succeed and spoil no other mason's.
Decision random_bot(const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory
