#include <filesystem>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

namespace plyground::fuzz {
namespace {

// A target aborts on a fault, and so fails this test.
TEST(Fuzz, EveryTargetPassesTheExamplesAndWhatOnceFailed) {
  int inputs = 0;
  for (const char* folder : {"assets/examples", "tests/fuzz/found"}) {
    if (!std::filesystem::exists(folder)) continue;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (!entry.is_regular_file()) continue;
      for (const Target& target : targets()) target.run(test::read_file(entry.path()));
      ++inputs;
    }
  }
  EXPECT_GT(inputs, 0);
}

}  // namespace
}  // namespace plyground::fuzz
