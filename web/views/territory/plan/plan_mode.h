#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The Plan tab. It plans only while it is shown.
std::unique_ptr<Mode> make_plan_mode();

}  // namespace plyground::web
