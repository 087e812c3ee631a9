#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/stress/report.h"

namespace plyground::cli {

struct HuntSettings {
  std::vector<std::string> command;
  std::uint64_t seed = 1;
  int cases = 0;
  Duration timeout{};     // for one run of the program
  Duration stage_time{};  // for the search, and again for shrinking
  std::string link_address;
};

struct HuntResult {
  int passed = 0;
  std::optional<Finding> finding;
};

/// Searches for a failure, shrinks it and diagnoses it. `Game` is one of games.h.
/// Fails only if the program cannot be started.
template <typename Game>
Result<HuntResult> hunt(const HuntSettings& settings);

}  // namespace plyground::cli
