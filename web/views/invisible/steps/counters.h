#pragma once

#include "plyground/invisible/steps/runs.h"
#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// "13,603 nodes, 222 positions".
Message size_of_game(const invisible::Decks& decks);

/// The four algorithms side by side, as buttons, each with its work up to the step `at`. It takes
/// its room from the top of `room`.
void draw_counters(const Scene& scene, const invisible::Runs& runs, const invisible::Stepping& at,
                   bool running, Rect& room);

}  // namespace plyground::web::explorer
