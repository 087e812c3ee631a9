#pragma once

#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// Draws the table as it is at a time: hands, decks, piles and the cards between them.
void draw_table(Ui& ui, const Rect& rect, const Scene& scene, float time_ms);

}  // namespace plyground::web::speed_view
