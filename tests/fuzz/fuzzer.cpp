// libFuzzer's entry, for the target in PLYGROUND_FUZZ and the time in PLYGROUND_FUZZ_SECONDS.
#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>

#include "tests/fuzz/targets.h"

namespace plyground::fuzz {
namespace {

Target chosen_target() {
  const char* name = std::getenv("PLYGROUND_FUZZ");
  const auto found = std::ranges::find(targets(), name == nullptr ? "" : name, &Target::name);
  if (found == targets().end()) std::abort();
  return *found;
}

/// libFuzzer's own limit is by the wall clock, under which a busy machine would fuzz less.
void stop_if_processor_time_is_up() {
  static const char* const seconds = std::getenv("PLYGROUND_FUZZ_SECONDS");
  if (seconds != nullptr && std::clock() / CLOCKS_PER_SEC >= std::strtol(seconds, nullptr, 10)) {
    std::raise(SIGUSR1);  // on which libFuzzer prints its figures and exits
  }
}

}  // namespace
}  // namespace plyground::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const plyground::fuzz::Target target = plyground::fuzz::chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  plyground::fuzz::stop_if_processor_time_is_up();
  return 0;
}
