#pragma once

#include <string>
#include <vector>

#include "plyground/territory/match.h"
#include "plyground/text/result.h"

namespace plyground::cli {

/// The start of the match in a file of any kind that holds terrain, or in a link.
Result<territory::Match> load_field(const std::string& path);

/// In order of name.
std::vector<std::string> csv_files_in(const std::string& folder);

}  // namespace plyground::cli
