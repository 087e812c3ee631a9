#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace plyground::bench {

/// Seeded work that is timed both natively and in wasm.
struct Workload {
  /// Does the work once, and returns a digest of its results, on which both builds must agree.
  using Run = std::function<std::uint64_t()>;

  std::string name;        // such as "speed/deals"
  std::string unit;        // what is counted, such as "deal"
  std::int64_t units = 1;  // how many of them one run does
  std::function<Run()> prepare;
  std::string baseline;  // the name of the workload to show this one's speed against, if any
};

using Workloads = std::vector<Workload>;

/// Folds one more result into a digest.
constexpr std::uint64_t fold(std::uint64_t digest, std::uint64_t value) {
  return (digest ^ value) * 0x100000001b3 + 1;
}

}  // namespace plyground::bench
