#pragma once

#include <optional>

#include "web/views/territory/stage/situation.h"

namespace plyground::web {

/// The lead over the slider's line, team 1's upward, with its enclosures and changes of lead.
/// The expected final margin lies over it once the engine or a review knows it, with the marks.
/// A preview branches off it, and a draft has no line. Returns the turn that it is scrubbed to.
/// Tests find it as "score-graph".
std::optional<int> draw_score_graph(const Scene& scene, const Rect& rect, const Situation& shown);

}  // namespace plyground::web
