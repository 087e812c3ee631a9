#pragma once

#include "plyground/speed/table.h"
#include "web/views/speed/scene.h"
#include "web/views/speed/table/places.h"

namespace plyground::web::speed_view {

/// How a card comes to lie on a pile: a little askew, and always the same for one card.
float resting_angle(Card card);

/// Draws the card that a robot is carrying at a time, if any, with the way that it is going.
void draw_flight(Ui& ui, const Places& places, const Scene& scene, const speed::Seat& seat,
                 float time_ms);

}  // namespace plyground::web::speed_view
