#pragma once

#include <memory>

#include "plyground/study/territory/territory_study.h"
#include "web/views/view.h"

namespace plyground::web {

/// The analysis board; docs/analysis-board.md describes it.
std::unique_ptr<View<study::TerritoryStudy>> make_territory_view();

}  // namespace plyground::web
