#pragma once

#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// How far beyond its axis a mark may show.
inline constexpr float kBleed = 7;

/// Maps milliseconds onto the width of a rectangle.
struct TimeAxis {
  Rect rect;
  float start_ms = 0;
  float span_ms = 1;

  float x(float time_ms) const {
    return rect.min.x + (time_ms - start_ms) / span_ms * rect.width();
  }
  float time_ms(float at_x) const {
    return start_ms + (at_x - rect.min.x) / rect.width() * span_ms;
  }

  /// The part of `lane` between two times, cut off just outside the axis.
  Rect between(const Rect& lane, int from_ms, int to_ms) const;
};

/// Draws labelled ticks in `ruler`, and a faint line for each across the axis's rectangle.
/// Labels give way to the playhead's.
void draw_ruler(Ui& ui, const TimeAxis& axis, const Rect& ruler, float playhead_ms);

/// Draws a line across the axis at a time, under a label in `ruler`.
void draw_playhead(Ui& ui, const TimeAxis& axis, const Rect& ruler, float time_ms);

void draw_dashes(Ui& ui, ImVec2 from, ImVec2 to, Color color);

}  // namespace plyground::web::speed_view
