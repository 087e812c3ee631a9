// Reads the bodies that a contest server sends.
#pragma once

#include <string_view>
#include <vector>

#include "plyground/territory/formats/progress.h"

namespace plyground::cli::client {

/// The matches in a reply to GET /matches.
Result<std::vector<territory::Record>> read_listings(std::string_view body);

/// A listed match as a reply to GET /matches/{id} has it. Fails if that is on another field.
Result<territory::Progress> read_progress(const territory::Record& listing, std::string_view body);

}  // namespace plyground::cli::client
