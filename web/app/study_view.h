#pragma once

#include <memory>

#include "plyground/study/study.h"
#include "web/views/view.h"

namespace plyground::web {

/// A new view for studies of one game.
std::unique_ptr<View<study::Study>> make_view(study::Game game);

}  // namespace plyground::web
