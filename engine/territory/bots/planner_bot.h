#pragma once

#include "plyground/territory/bots/bot.h"

namespace plyground::territory {

/// Plays the first turn of the terminal planner's best plan, and plans again next turn. A budget
/// below the standard shortens its horizon, and one above it polishes the plans for longer.
/// It looks at the clock only between horizons.
Decision planner_bot(const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory
