#pragma once

#include "plyground/speed/timeline.h"
#include "web/views/speed/phrases.h"

namespace plyground::web::speed_view {

/// Draws a job, a wait or a pile's top card, with as much of its label as fits.
/// A ghost's is drawn faintly.
void draw_bar(Ui& ui, const Rect& rect, const speed::Event& start, bool ghost = false);

/// Hatches the part of a cancelled move that never happened.
void draw_unmade_part(Ui& ui, const Rect& rect, Color color);

/// Names the kinds of bar in a row, as many as fit.
void draw_legend(Ui& ui, Rect rect);

}  // namespace plyground::web::speed_view
