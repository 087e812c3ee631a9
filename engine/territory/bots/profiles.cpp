#include "plyground/territory/bots/roster.h"

namespace plyground::territory {

std::span<const BotProfile> bot_profiles() {
  static constexpr std::array kProfiles = std::to_array<BotProfile>({
      {"still", "bots:still", "bots:still_summary"},
      {"random", "bots:random", "bots:random_summary"},
      {"greedy", "bots:greedy", "bots:greedy_summary"},
      {"lattice", "bots:lattice", "bots:lattice_summary"},
      {"raider", "bots:raider", "bots:raider_summary"},
      {"planner", "bots:planner", "bots:planner_summary"},
      {"beginner", "bots:beginner", "bots:beginner_summary", 1},
      {"casual", "bots:casual", "bots:casual_summary", 2},
      {"strong", "bots:strong", "bots:strong_summary", 3},
      {"champion", "bots:champion", "bots:champion_summary", 4},
  });
  return kProfiles;
}

}  // namespace plyground::territory
