// What a bot says beside its orders. docs/bot-protocol.md is the reference.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "plyground/territory/cell.h"

namespace plyground::territory {

/// A marked cell or, if `to` differs from `from`, an arrow.
struct BotMark {
  static constexpr int kMaxTextBytes = 200;

  Cell from;
  Cell to;
  std::uint32_t rgb = 0;
  std::string text;

  bool operator==(const BotMark&) const = default;
};

/// Of one turn of a program. The texts are UTF-8.
struct BotOutput {
  static constexpr int kMaxTextBytes = 4 << 10;
  static constexpr int kMaxMarks = 1024;
  static constexpr int kMaxMilliseconds = 10'000'000;

  std::string errors;   // the end of what it wrote to standard error
  std::string problem;  // a sentence on its fault, or on marks that could not be read
  std::vector<BotMark> marks;
  int seed = 0;          // of the request, so that it can be asked again
  int milliseconds = 0;  // that it took, or 0 if that was not kept

  bool says_nothing() const { return errors.empty() && problem.empty() && marks.empty(); }

  bool operator==(const BotOutput&) const = default;
};

}  // namespace plyground::territory
