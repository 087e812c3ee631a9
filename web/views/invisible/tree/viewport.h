#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// Lengths in the tree's own space, which are points at full size.
inline constexpr float kNodeHeight = 32;
inline constexpr float kRowHeight = 94;
inline constexpr float kNodeGap = 30;

/// Wide enough for the most that either player could score.
float node_width_for(const Scene& scene);

/// Whether the study keeps the whole tree in view.
inline bool shows_whole(const InvisibleStudy& study) {
  return study.camera() && study.camera()->whole;
}

/// Maps the tree to the screen. It follows the study's camera, with a short glide, and changes it.
class Viewport {
 public:
  /// Call before drawing in `rect`.
  void update(const Scene& scene, const Rect& rect);

  /// Call after the study's selection has moved and the analysis has caught up. The picture holds
  /// still unless the selected node would leave it.
  void follow(const Scene& scene);

  /// The study has been replaced, camera and all.
  void forget_selection() { followed_.reset(); }

  const Rect& rect() const { return rect_; }
  float zoom() const { return zoom_; }
  ImVec2 scale() const { return stretch(zoom_) * zoom_; }     // of distances between nodes
  float row_pitch() const { return kRowHeight * scale().y; }  // on the screen
  float node_width() const { return node_width_; }
  float slot_width() const { return node_width_ + kNodeGap; }

  ImVec2 place_of(const Analysis& analysis, int node) const;
  Rect bounds(const Analysis& analysis) const;
  ImVec2 to_screen(ImVec2 place) const {
    return rect_.centre() + ((place - anchor_) * stretch(zoom_) - offset_) * zoom_;
  }
  ImVec2 centre_of(const Analysis& analysis, int node) const {
    return to_screen(place_of(analysis, node));
  }
  ImVec2 to_tree(ImVec2 point) const {
    return ((point - rect_.centre()) / zoom_ + offset_) / stretch(zoom_) + anchor_;
  }
  Rect visible() const { return {to_tree(rect_.min), to_tree(rect_.max)}; }

  /// These act at once, as a hand on the picture does.
  void drag(const Scene& scene, ImVec2 pan, float factor, ImVec2 about);
  void centre_on(const Scene& scene, ImVec2 place);

  /// This glides.
  void nudge(const Scene& scene, ImVec2 screens, float factor);

  /// Selects a node, which stays where it is on the screen whatever is then folded or unfolded,
  /// unless the whole tree is kept in view.
  void take_in_hand(const Scene& scene, int node);

 private:
  /// Rows and columns stop closing up at some zoom, or a wide or a deep tree would shrink to a
  /// line.
  ImVec2 stretch(float zoom) const;

  InvisibleStudy::Camera wanted(const Scene& scene) const;
  ImVec2 in_view(ImVec2 offset, float zoom) const;

  Rect rect_;
  float node_width_ = 0;
  ImVec2 fitting_scale_;  // at which the tree just fits, each way
  ImVec2 anchor_;         // the selected node's place
  ImVec2 offset_;
  float zoom_ = 0;  // none before the first frame
  std::optional<invisible::Line> followed_;
};

}  // namespace plyground::web::explorer
