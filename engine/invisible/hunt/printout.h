#pragma once

#include <optional>
#include <string_view>

#include "plyground/invisible/hunt/steps.h"
#include "plyground/text/result.h"

namespace plyground::invisible {

/// What a program printed for a case: its answer, its moves as `--line` writes them, or both.
struct Printout {
  Steps steps;
  std::optional<Points> answer;
};

/// A `#` begins a comment. Fails unless there is a move or an answer. O(text).
Result<Printout> read_printout(std::string_view text);

}  // namespace plyground::invisible
