#pragma once

#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// In less room than this, a nameplate is only a token and a count.
inline constexpr float kRoomyNameplate = 140;

/// Draws who a robot is, what it is doing at a time, and how many cards it has yet to land.
void draw_nameplate(Ui& ui, const Rect& room, const Scene& scene, Robot robot, int unplayed,
                    int time_ms);

}  // namespace plyground::web::speed_view
