// What a tournament came to, for a tally of at least one pair. Texts end in a newline.
#pragma once

#include <string>

#include "cli/arena/tally.h"

namespace plyground::cli::arena {

std::string report_text(const Results& results, const Tally& tally);

/// A line for each game, with its link.
std::string games_text(const Results& results, const Tally& tally);

/// Both of those as one JSON object, in which an infinite bound is null.
std::string report_json(const Results& results, const Tally& tally);

}  // namespace plyground::cli::arena
