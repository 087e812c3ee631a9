#pragma once

#include <array>

#include "cli/arena/results.h"
#include "cli/clock.h"

namespace plyground::cli::arena {

/// Progress on standard error: a bar that redraws itself on a terminal, else a line now and then.
class ProgressBar {
 public:
  explicit ProgressBar(int total_games);
  ~ProgressBar();

  void add(const Game& game);

 private:
  void draw();

  int total_games_;
  int games_ = 0;
  std::array<int, 2> wins_{};
  bool on_terminal_;
  Instant started_ = Clock::now();
  Instant drawn_ = started_;
};

}  // namespace plyground::cli::arena
