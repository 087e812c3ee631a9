// The FILE of a command, for which a link or a saved study may stand.
#pragma once

#include <string>

#include "cli/input.h"
#include "plyground/study/game.h"

namespace plyground::cli {

/// The text of `source`: itself if it is a link and no file, else as `Input::read` has it.
Result<Input> read_source(const std::string& source);

/// The same, but a link, which must be to `game`, is replaced by the case that it shows.
Result<Input> read_case(const std::string& source, study::Game game);

}  // namespace plyground::cli
