#include <filesystem>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

namespace plyground::fuzz {
namespace {

// A target aborts on a fault, and so fails this test.
TEST(Fuzz, InputsThatOnceFailedNowPass) {
  for (const auto& entry : std::filesystem::directory_iterator("tests/fuzz/found")) {
    const std::string name = entry.path().filename();
    const auto target = std::ranges::find(targets(), name.substr(0, name.find('-')), &Target::name);
    ASSERT_NE(target, targets().end()) << name << " does not begin with a target's name";
    target->run(test::read_file(entry.path()));
  }
}

}  // namespace
}  // namespace plyground::fuzz
