#pragma once

#include "web/views/speed/phrases.h"

namespace plyground::web::speed_view {

/// A card's width over its height.
inline constexpr float kCardAspect = 0.72F;

/// How a card lies, or flies.
struct Pose {
  ImVec2 centre;
  ImVec2 size;
  float angle = 0;    // clockwise, in radians
  float lift = 0;     // 0 on the table, 1 high above it
  float face_up = 1;  // 0 shows the back; in between, the card is turning over
  Color back = 0;
  Color outline = 0;
  float dimmed = 0;  // 0 to 1

  Rect rect() const { return Rect::around(centre, size); }
};

/// Draws a card of any size: with its pips if there is room, else as a rank over a suit.
void draw_playing_card(Ui& ui, Card card, const Pose& pose);

/// The outline of a place where a card can lie.
void draw_card_place(Ui& ui, const Rect& rect);

}  // namespace plyground::web::speed_view
