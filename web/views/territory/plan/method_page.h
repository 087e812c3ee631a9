#pragma once

#include <optional>

#include "web/views/territory/mode.h"
#include "web/views/territory/plan/method.h"

namespace plyground::web {

/// The Plan tab's "how it works": the method's ideas, one at a time, on the position at hand.
class MethodPage {
 public:
  void draw_panel(Scene& scene, const PlanSearch& search);
  void draw_overlay(Scene& scene, const BoardGeometry& board, const PlanSearch& search);

  /// The cell under the pointer or the keyboard's cursor, whose arcs are shown.
  void point_at(Scene& scene, std::optional<territory::Cell> cell);

 private:
  const Method& method_for(const PlanQuestion& question);
  territory::Cell wall_in_hand(const Scene& scene, const PlanSearch& search) const;

  std::optional<Method> method_;
  std::optional<territory::Cell> pointed_;
  std::optional<int> lit_arc_;
};

}  // namespace plyground::web
