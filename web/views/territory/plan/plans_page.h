// The Plan tab's first page: the best plans, their preview, and the opponent's threat.
#pragma once

#include "web/views/territory/board/geometry.h"
#include "web/views/territory/plan/plan_search.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// The plan on the board, if any has come, and how many of its turns are played.
struct ShownPlan {
  const territory::Plan* plan = nullptr;
  int index = 0;
  int played = 0;
};

ShownPlan shown_plan(const Scene& scene, const PlanSearch& search);

/// What the shown plan gains, or why there is none.
void draw_headline(Scene& scene, const PlanSearch& search);

void draw_plans_panel(Scene& scene, const PlanSearch& own, const PlanSearch& threat);

void draw_plan(Scene& scene, const BoardGeometry& board, const ShownPlan& shown);
void draw_threat(Scene& scene, const BoardGeometry& board, const PlanSearch& threat);

}  // namespace plyground::web
