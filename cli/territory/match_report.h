// How the commands that play matches show one.
#pragma once

#include <string>

#include "plyground/territory/formats/progress.h"

namespace plyground::cli {

/// A link that opens the match at its last turn, in the page at `base`.
std::string match_link(const territory::Record& record, const std::string& base);

/// A team's name without control characters, or "Team 1" if it has none.
std::string printable_name(const territory::Record& record, territory::Team team);

/// A line for a log: the match, the turn and both totals.
Message standing(const territory::Progress& progress);

/// Prints who won, or how far the match got, and then its link, each on a line. Thread-safe.
void print_result(const territory::Progress& progress, const std::string& base);

}  // namespace plyground::cli
