#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

/// The selected cell: what is on it, why it is or is not each team's, and its history, where a
/// click goes to the turn.
void draw_cell_story(Scene& scene);

}  // namespace plyground::web
