#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

/// The lead over the slider's line, team 1's upward, with its enclosures and changes of lead.
/// Returns whether it was scrubbed. Tests find it as "score-graph".
bool draw_score_graph(Scene& scene, const Rect& rect);

}  // namespace plyground::web
