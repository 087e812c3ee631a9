#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The field editor and generator.
std::unique_ptr<Mode> make_edit_mode();

}  // namespace plyground::web
