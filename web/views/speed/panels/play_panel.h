#pragma once

#include "web/views/speed/table/duel_controls.h"

namespace plyground::web::speed_view {

/// Sets up a duel against the robot, and reviews it afterwards.
void draw_play_panel(Ui& ui, SpeedStudy& study, const Scene& scene, DuelControls& controls);

}  // namespace plyground::web::speed_view
