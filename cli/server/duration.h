#pragma once

#include <string_view>

#include "cli/clock.h"
#include "plyground/text/result.h"

namespace plyground::cli::server {

/// A length of time as the contest's server takes it: "10s", "1m30s", "1.5h", "250ms" or "0".
Result<Duration> read_duration(std::string_view text);

}  // namespace plyground::cli::server
