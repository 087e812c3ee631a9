// What `arena` and `tune` share: the options for their games, and one run of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arena/runner.h"
#include "cli/command.h"

namespace plyground::cli {

struct ArenaSession {
  static constexpr int kDefaultTurnMs = 3000;

  arena::Conditions conditions{.time_ms = kDefaultTurnMs};
  std::vector<std::string> fields;
  std::optional<int> jobs;
  std::string base;
  std::string out;
  bool resume = false;
  std::string shard = "1/1";
  std::vector<std::string> merge;
};

/// Adds an option for each of those but the bots.
void add_session_options(CLI::App& command, ArenaSession& session);

/// --field takes every word up to the next option, and so the bots if they follow it. Takes back
/// the last `least` words and, up to `most`, those before them that are bots and not fields.
std::vector<std::string> reclaim_bots(ArenaSession& session, int least, int most);

/// Plays what a tournament has scheduled, and gives the signal that cut it short, if one did.
/// Fails as `run_tournament` does, and for a bot that has answered no turn.
Result<std::optional<int>> play_scheduled(arena::Tournament& tournament, const ArenaSetup& setup,
                                          const ArenaSession& session,
                                          std::optional<ResultsFile>& file);

/// Stored games may all be forfeits, since a shard keeps those.
Result<void> check_all_answered(const arena::Results& results, const arena::League& league);

/// Adds to `results` the games that a file holds and, if they pass `check`, to it those it lacks.
Result<void> merge_into_file(const std::string& path, arena::Results& results,
                             const std::function<Result<void>()>& check);

}  // namespace plyground::cli
