#pragma once

// Widgets that take the next place in a panel.

#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {

/// The name of a part of the memo's key, by its bit's number.
const char* part_name(int part);

/// A position's key with the `marked` parts picked out, and the cards in both decks and the stack.
void draw_position(const Scene& scene, const invisible::Position& position,
                   invisible::KeyParts marked = 0);

/// Alpha and beta on a number line.
void draw_window_line(const Scene& scene, const invisible::Window& window);

/// The width that `draw_stack_or_collision` needs.
float call_stack_width(const Scene& scene, const Moment& moment);

/// The call stack or, at a collision, the two positions.
void draw_stack_or_collision(const Scene& scene, const Moment& moment, float height);

}  // namespace plyground::web::explorer
