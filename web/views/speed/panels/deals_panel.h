#pragma once

#include "plyground/study/speed/deal_index.h"
#include "web/ui/layout.h"
#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// The list of deals, with its filters and its sorting. A duel on the current deal conceals its
/// result.
void draw_deals_panel(Ui& ui, const Panel& panel, SpeedStudy& study, study::DealIndex& index,
                      bool conceals_current);

}  // namespace plyground::web::speed_view
