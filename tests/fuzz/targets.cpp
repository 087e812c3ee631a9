#include "tests/fuzz/targets.h"

#include <array>

#include "tests/fuzz/case_readers.h"
#include "tests/fuzz/program_readers.h"

namespace plyground::fuzz {

std::span<const Target> targets() {
  static constexpr std::array<Target, 6> kTargets{{
      {"text", any_case},
      {"json", territory_json},
      {"printout", printout},
      {"link", any_link},
      {"lines", json_lines},
      {"http", http_bodies},
  }};
  return kTargets;
}

}  // namespace plyground::fuzz
