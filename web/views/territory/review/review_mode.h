#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The Review tab. A review that it has begun goes on while other tabs are shown.
std::unique_ptr<Mode> make_review_mode();

}  // namespace plyground::web
