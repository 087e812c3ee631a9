// The controls for a line that is on the board but not in the match: a plan, or a better line.
#pragma once

#include <span>

#include "web/views/territory/scene.h"

namespace plyground::web {

/// A slider, "preview", and its keys, for how many of a line's turns are played.
/// Returns whether that changed.
bool step_through(Ui& ui, int length, int& played);

/// A button, "adopt", that adds the turns at the cursor and shows them in the move list.
void offer_as_variation(Scene& scene, std::span<const territory::Orders> turns);

}  // namespace plyground::web
