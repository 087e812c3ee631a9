// A tournament in words: its progress, and what it came to.
#pragma once

#include <array>
#include <string>

#include "cli/clock.h"
#include "plyground/arena/league.h"

namespace plyground::cli {

/// For a tally of at least one pair. These end in a newline.
std::string report_text(const arena::Results& results, const arena::Tally& tally);

/// The standings, the cross table, and the results by field and side.
std::string report_text(const arena::Results& results, const arena::League& league);

/// A line for each game, with its link.
std::string games_text(const arena::Results& results, const arena::League& league);

/// Progress on standard error: a bar that redraws itself on a terminal, else a line now and then.
class ProgressBar {
 public:
  ProgressBar(int total_games, bool shows_wins);
  ~ProgressBar();

  void add(const arena::GameResult& game);

 private:
  void draw();

  int total_games_;
  bool shows_wins_;
  int games_ = 0;
  std::array<int, 2> wins_{};
  bool on_terminal_;
  Instant started_ = Clock::now();
  Instant drawn_ = started_;
};

}  // namespace plyground::cli
