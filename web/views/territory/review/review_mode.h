#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The Review tab, and the marks in the move list.
std::unique_ptr<Mode> make_review_mode();

}  // namespace plyground::web
