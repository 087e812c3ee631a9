#pragma once

#include "web/views/speed/bars/time_axis.h"

namespace plyground::web::speed_view {

/// The rows of the timing bars, in the table's order: B, its pile, A's pile, A. A ghost's rows lie
/// outside the robots'.
class Lanes {
 public:
  Lanes(const Scene& scene, Rect rect, bool compact);

  static float height(const Scene& scene, bool compact);

  void draw_names(Ui& ui, float left, float width) const;

  /// Draws the bars and what is marked on them. Returns the bar under the pointer, if any.
  const speed::Bar* draw(Ui& ui, const TimeAxis& axis, std::optional<int> selected) const;

 private:
  float gap_middle(Robot robot) const;
  void draw_ghost(Ui& ui, const TimeAxis& axis) const;
  void draw_race(Ui& ui, const TimeAxis& axis, const speed::Race& race) const;
  void draw_dead_ends(Ui& ui, const TimeAxis& axis) const;
  void draw_difference(Ui& ui, const TimeAxis& axis) const;

  const Scene& scene_;
  speed::PerRobot<Rect> jobs_;
  speed::PerRobot<Rect> piles_;
  speed::PerRobot<Rect> ghosts_;
};

}  // namespace plyground::web::speed_view
