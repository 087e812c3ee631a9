#pragma once

#include <optional>
#include <string>

#include "plyground/text/result.h"

namespace plyground::cli::server {

/// Creates the first of match-ID.json, match-ID-2.json and so on that comes after all that the
/// folder has, so that no run overwrites another's record. Gives its path.
Result<std::string> claim_record_path(const std::string& folder, int id);

/// The last of those that exists.
std::optional<std::string> latest_record_path(const std::string& folder, int id);

/// The file beside a record in which the server keeps the tokens that it made.
std::string tokens_path(const std::string& record_path);

}  // namespace plyground::cli::server
