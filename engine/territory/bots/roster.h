// The built-in bots by name. Listing them links none of their code: only `find_bot` does, so the
// page can offer them while they live in the worker alone.
#pragma once

#include <span>
#include <string_view>

#include "plyground/territory/bots/bot.h"
#include "plyground/text/result.h"

namespace plyground::territory {

struct BotProfile {
  std::string_view name;  // as typed on the command line
  const char* title;      // the kind of a Message without arguments
  const char* summary;    // likewise
  int level = 0;          // 1 and up for champion's levels, weakest first; 0 for the others
};

std::span<const BotProfile> bot_profiles();

/// The error lists the names that there are.
Result<Bot> find_bot(std::string_view name);

}  // namespace plyground::territory
