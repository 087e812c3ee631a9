// The payloads between a view and web/arena/worker/workshop.cpp, by way of the workshop.
#pragma once

#include "plyground/territory/formats/bot_output.h"
#include "plyground/territory/formats/record.h"

namespace plyground::web {

/// About the turn after the match's last.
struct ProgramQuestion {
  territory::Match match;
  std::array<std::string, 2> names;
  int id = 0;
  int turn_seconds = 0;
  int seed = 0;
};

struct ProgramAnswer {
  territory::Orders orders{};
  territory::BotOutput output;
  bool is_fault = false;
};

}  // namespace plyground::web
