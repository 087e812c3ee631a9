#pragma once

#include "web/ui/ui.h"
#include "web/views/territory/plan/plan_search.h"

namespace plyground::web {

/// A bar for the best gain at each horizon, which also chooses the horizon. Returns whether that
/// changed. The control is "horizon", and its bars are marked "horizon/<turns>".
bool horizon_chart(Ui& ui, const PlanSearch& search, int& horizon);

}  // namespace plyground::web
