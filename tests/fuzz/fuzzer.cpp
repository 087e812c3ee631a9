// libFuzzer's entry, for the target named in PLYGROUND_FUZZ.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using plyground::fuzz::Target;
  static const Target target = [] {
    const char* name = std::getenv("PLYGROUND_FUZZ");
    const std::span<const Target> all = plyground::fuzz::targets();
    const auto found = std::ranges::find(all, name == nullptr ? "" : name, &Target::name);
    if (found == all.end()) std::abort();
    return *found;
  }();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
