#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// Watches, or plays a side of, a match on the `plyground territory serve` that served the page.
std::unique_ptr<Mode> make_live_mode();

}  // namespace plyground::web
