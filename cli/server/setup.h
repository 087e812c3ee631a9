#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cli/players/bot_spec.h"
#include "cli/server/tokens.h"
#include "plyground/territory/formats/record.h"

namespace plyground::cli::server {

/// What the command line says of the matches to host.
struct SetupOptions {
  std::vector<std::string> configurations;
  std::string field;
  std::optional<int> seed;  // makes the field if nothing else gives one, and seeds the bots
  std::optional<int> turns;
  std::optional<int> turn_seconds;
  std::array<std::string, 2> bots;
  bool return_game = false;
  std::string folder = ".";
  bool resume = false;
};

struct MatchSetup {
  territory::Record record;
  std::array<std::string, 2> tokens;  // empty where a bot sits
  std::string record_path;            // empty unless it is resumed
};

struct Setup {
  std::vector<MatchSetup> matches;  // at least one, with distinct ids
  std::array<std::optional<BotSpec>, 2> bots;
  OwnTokens own_tokens;
};

/// Reads files, but writes none.
Result<Setup> read_setup(const SetupOptions& options);

}  // namespace plyground::cli::server
