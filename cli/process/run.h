#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/process/child_process.h"

namespace plyground::cli {

struct RunLimits {
  Duration time = std::chrono::seconds(10);
  std::size_t output_bytes = 1 << 20;
};

/// What came of running a program to its end.
struct Run {
  bool timed_out = false;
  bool too_much_output = false;
  Ending ending;
  std::string output;
  std::string errors;  // the final 16 KiB
};

/// Gives a program `input` and collects what it prints. Fails only if it cannot be started.
/// Safe to call from several threads at once.
Result<Run> run_process(std::span<const std::string> command, std::string_view input,
                        const RunLimits& limits);

}  // namespace plyground::cli
