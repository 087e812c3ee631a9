#pragma once

#include <span>
#include <string>
#include <string_view>

#include "plyground/territory/formats/bot_output.h"
#include "plyground/territory/formats/record.h"

namespace plyground::api {

/// A link that opens the match with what its bots said: `outputs` has one for each turn, or none.
std::string match_link(const territory::Record& record,
                       std::span<const territory::BotOutput> outputs, std::string_view address);

}  // namespace plyground::api
