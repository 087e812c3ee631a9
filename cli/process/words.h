#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plyground/text/result.h"

namespace plyground::cli {

/// Splits a command line at blanks, honouring quotes and backslashes as a shell does.
/// Nothing is expanded: there are no variables, wildcards, pipes or redirections.
Result<std::vector<std::string>> split_words(std::string_view line);

}  // namespace plyground::cli
