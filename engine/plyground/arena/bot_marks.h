// The optional "marks" of a bot's reply.
#pragma once

#include <vector>

#include "plyground/territory/field.h"
#include "plyground/territory/formats/bot_output.h"
#include "plyground/text/json_reader.h"

namespace plyground::arena {

/// None if `list` is absent. Every cell must be on the field.
Result<std::vector<territory::BotMark>> decode_marks(const JsonView& list,
                                                     const territory::Field& field);

}  // namespace plyground::arena
