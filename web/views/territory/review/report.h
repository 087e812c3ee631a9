#pragma once

#include "plyground/territory/plans/match_review.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// A review at a glance: the turns that decided the match ("deciding/<rank>"), each team's accuracy
/// and marks with the way into retrying them ("learn/<team>"), and all marked turns ("findings").
/// With `reveals`, it scrolls to the card of the cursor's turn.
void draw_report(Scene& scene, const territory::MatchReview& review, bool reveals);

}  // namespace plyground::web
