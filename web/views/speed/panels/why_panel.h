#pragma once

#include "web/ui/layout.h"
#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// The reasons for what is happening at the cursor, beside a list of the game's events.
/// Returns whether the visitor chose an event.
bool draw_why_panel(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene);

/// The same reasons as plain sentences.
std::vector<Message> tell_moment(const SpeedStudy& study, const Scene& scene);

}  // namespace plyground::web::speed_view
