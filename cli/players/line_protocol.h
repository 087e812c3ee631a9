// Bots as programs: one JSON object a line each way. docs/bot-protocol.md is the reference.
#pragma once

#include <string>
#include <string_view>

#include "cli/players/player.h"

namespace plyground::cli {

/// A request stands alone, so that a bot that has been restarted needs no catching up.
struct BotRequest {
  territory::Progress progress;  // in which the bot is team 1
  Duration time;
  int seed = 0;
  bool drafts = false;  // whether a draft would be sent on at once
};

struct BotReply {
  territory::TurnPlan plan;
  bool draft = false;
};

/// These two end in a newline.
std::string write_request(const Question& question);
std::string write_reply(const BotReply& reply, int mason_count);

Result<BotRequest> read_request(std::string_view line);
Result<BotReply> read_reply(std::string_view line, int mason_count);

}  // namespace plyground::cli
