#pragma once

#include <algorithm>
#include <thread>

#include "cli/command.h"

namespace plyground::cli {

/// Adds --threads, for work whose result does not depend on it. The default is one for each core.
inline void add_threads_option(CLI::App& command, int& threads) {
  constexpr int kMostThreads = 256;
  constexpr int kMostThreadsByDefault = 8;  // each has working space of its own
  threads = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMostThreadsByDefault);
  command
      .add_option("--threads", threads,
                  "How many threads to use (default: one a core, up to 8); the result is the same")
      ->check(CLI::Range(1, kMostThreads));
}

}  // namespace plyground::cli
