#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "plyground/text/result.h"

namespace plyground::cli {

/// A judge's input with its right output.
struct SuiteCase {
  std::string name;
  std::string input;
  std::string output;
};

using Suite = std::vector<SuiteCase>;

/// Cases on which each catalogued misreading fails, named after it; then the rare and the extreme.
Suite speed_suite(std::uint64_t seed);
Suite invisible_suite(std::uint64_t seed);

/// Writes NAME.in and NAME.out for each, as online-judge-tools reads them, making the folder if
/// need be. Writes nothing if that would change a file, unless told to `overwrite`.
Result<void> write_suite(const Suite& suite, const std::string& folder, bool overwrite);

}  // namespace plyground::cli
