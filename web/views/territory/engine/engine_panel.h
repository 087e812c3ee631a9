#pragma once

#include <optional>

#include "plyground/territory/analysis/evaluate.h"
#include "web/views/territory/mode.h"

namespace plyground::web {

/// An estimate without the last digit, which would be luck, unless it has no more than two.
int rounded_estimate(int value);

/// "Team 1 by about 230", for a final margin of team 0.
Message expected_margin(const Scene& scene, int value);

/// The same as a whole sentence, with the chance of winning; or the result, once the match is over.
Message verdict(const Scene& scene, const territory::Evaluation& evaluation);

/// The switch, "engine", and while it is on the verdict and the lines, "engine-line/<index>".
void draw_engine_panel(Scene& scene);

/// The board of the line that is being previewed, if one is.
std::optional<Preview> engine_preview(const Scene& scene);

}  // namespace plyground::web
