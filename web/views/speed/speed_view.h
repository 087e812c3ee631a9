#pragma once

#include "plyground/study/speed/speed_study.h"
#include "web/views/view.h"

namespace plyground::web {

/// A card table over timing bars, with tabs beside them.
std::unique_ptr<View<study::SpeedStudy>> make_speed_view();

}  // namespace plyground::web
