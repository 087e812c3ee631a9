// Drives a tournament with threads and child processes.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "cli/arena/fingerprint.h"
#include "cli/arena/results_file.h"
#include "plyground/arena/tournament.h"

namespace plyground::cli {

/// A tournament's bots and fields, as they were found on this machine.
struct ArenaSetup {
  arena::Conditions conditions;
  std::vector<arena::BotSpec> bots;
  std::vector<Fingerprint> fingerprints;
  std::vector<arena::NamedField> fields;
};

/// Takes the conditions' `bots` as they were typed, and puts their names and fingerprints in place
/// of that. Fills in `fields` from files, or folders of CSV files.
Result<ArenaSetup> load_arena(arena::Conditions conditions, const std::vector<std::string>& paths);

struct RunnerOptions {
  int jobs = 1;
  std::string link_base;
  ResultsFile* file = nullptr;
  std::stop_token stop;
};

/// Plays games, several at a time, and leaves the tournament stopped. Fails if a bot's program
/// cannot be started or has changed, or if the file cannot be written.
Result<void> run_tournament(arena::Tournament& tournament, const ArenaSetup& setup,
                            const RunnerOptions& options);

}  // namespace plyground::cli
