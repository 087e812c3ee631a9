#pragma once

#include <optional>
#include <string_view>

#include "cli/arena/results_file.h"
#include "cli/arena/statistics.h"
#include "cli/arena/tournament.h"

namespace plyground::cli::arena {

/// Every `count`th pair, starting from the `index`th, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;

  bool holds(int pair) const { return pair % count == index - 1; }
};

/// Reads "I/N".
Result<Shard> read_shard(std::string_view text);

struct RunOptions {
  Shard shard;
  int jobs = 1;
  std::optional<SequentialTest> test;  // for an unsharded run, which ends once it is decided
  ResultsFile* file = nullptr;
};

/// Plays the shard's games that `results` lacks, several at a time, and adds them.
Result<void> run_games(const Tournament& tournament, const RunOptions& options, Results& results);

}  // namespace plyground::cli::arena
