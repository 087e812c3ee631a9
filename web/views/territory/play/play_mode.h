#pragma once

#include <memory>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// A game between people or bots, where a person may also point at work for the masons to share.
std::unique_ptr<Mode> make_play_mode();

}  // namespace plyground::web
