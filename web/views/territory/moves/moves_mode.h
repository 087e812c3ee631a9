#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The move list with its variations, the last turn's actions, and orders for trying another.
std::unique_ptr<Mode> make_moves_mode();

}  // namespace plyground::web
