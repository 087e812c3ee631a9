#include "plyground/territory/bots/roster.h"

namespace plyground::territory {

std::span<const BotProfile> bot_profiles() {
  static constexpr std::array kProfiles = std::to_array<BotProfile>({
      {"still", "bots:still", "bots:still_summary"},
      {"random", "bots:random", "bots:random_summary"},
  });
  return kProfiles;
}

}  // namespace plyground::territory
