#pragma once

#include <string_view>

namespace plyground::arena {

/// Goes into a built-in bot's fingerprint, so that no results file mixes two ways of playing. Raise
/// it when a release changes the bot's moves. It is empty for one that plays as in release 1.0.
constexpr std::string_view revision_of(std::string_view bot) {
  if (bot == "champion") return "#4";
  return bot == "casual" || bot == "planner" ? "#2" : "";
}

}  // namespace plyground::arena
