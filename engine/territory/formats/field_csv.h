#pragma once

#include <string_view>

#include "plyground/territory/match.h"
#include "plyground/text/result.h"

namespace plyground::territory {

/// Whether the text begins with rows of a field's cells, perhaps below a title.
bool looks_like_field_csv(std::string_view text);

/// The start of a match, with `a` as team 1, who moves first.
Result<Match> read_field_csv(std::string_view text);

}  // namespace plyground::territory
