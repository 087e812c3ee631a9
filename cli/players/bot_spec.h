#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/clock.h"
#include "plyground/territory/bots/bot.h"
#include "plyground/text/result.h"

namespace plyground::cli {

/// A bot as the command line names it: "champion", "champion:budget=400", or "python3 bot.py".
struct BotSpec {
  std::string text;
  territory::Bot built_in = nullptr;
  std::optional<int> budget;
  std::optional<Duration> time;
  std::vector<std::string> command;  // if it is not built in

  /// `text`, cut to fit a team's name.
  std::string name() const;
};

/// Reads NAME[:OPTION=VALUE,...] for a built-in bot.
Result<BotSpec> read_built_in_spec(std::string_view text);

/// The same, or else the command line of a program that exists.
Result<BotSpec> read_bot_spec(std::string_view text);

inline constexpr int kMaxSeed = 1'000'000'000;

/// For --help.
inline constexpr const char* kBotHelp =
    "A built-in bot (NAME, NAME:budget=PERCENT or NAME:ms=N) or a quoted command line";

}  // namespace plyground::cli
