#pragma once

#include <optional>

#include "web/ui/ui.h"
#include "web/views/invisible/analysis.h"

namespace plyground::web::explorer {

/// What the parts of the view share during a frame. They draw from the analysis, which holds still
/// until the frame's end, and make their changes to the study.
struct Scene {
  Ui& ui;
  InvisibleStudy& study;
  const Analysis& analysis;

  /// Whether values are kept from someone in the middle of a challenge or a question.
  bool concealed = false;

  /// Decks to change to, once they are solved.
  std::optional<invisible::Decks> edited;

  /// Whether the last unfolding ran into Tree::kMaxNodes, if there was one in this frame.
  std::optional<bool> tree_full;

  void select(InvisibleStudy::Moves path) const { study.select(analysis.solution(), path); }
  void select_node(int node) const { select(analysis.tree().path_to(node)); }
  void unfold_best_line() { tree_full = !study.unfold_best_line(analysis.solution()); }
  void unfold_levels(int levels) { tree_full = !study.unfold_levels(levels); }

  Message why_concealed() const { return ui.question ? "lesson:concealed" : "invisible:concealed"; }
  bool shows_as_best(int node) const { return !concealed && analysis.on_best_line(node); }

  Color color_of(invisible::Player player) const {
    return ui.theme.player[static_cast<int>(player)];
  }

  /// The colour of whoever a value favours.
  Color color_of(invisible::Points value) const {
    if (value == 0) return ui.theme.muted;
    return color_of(value > 0 ? invisible::Player::kFirst : invisible::Player::kSecond);
  }
};

}  // namespace plyground::web::explorer
