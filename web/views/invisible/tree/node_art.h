#pragma once

#include "web/ui/text.h"
#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {

inline constexpr float kReadableZoom = 0.5F;  // below it, nodes have no text
inline constexpr float kShapedZoom = 0.22F;   // below it, they are dots
inline constexpr float kLeastPitch = 3;  // of nodes on the screen; closer ones are drawn as one

/// Makes the path of a node: a maximising one has a roof, a minimising one a keel, and a finished
/// game is round.
void trace_node(ImDrawList& paint, const Rect& rect, const invisible::Position& position,
                float zoom = 1);

/// A part of the drawn tree.
struct TreePart {
  enum class Kind { kNode, kMove, kCost, kTwin };

  Kind kind = Kind::kNode;
  int node = 0;
  Rect rect;
};

/// Draws the nodes of one frame with their labels and badges, and notes what the pointer is over.
class NodeArt {
 public:
  NodeArt(const Scene& scene, const Viewport& viewport, ImVec2 pointer)
      : scene_(scene), viewport_(viewport), pointer_(pointer) {}

  void draw(int node, ImVec2 centre) {
    zoom_ < kShapedZoom ? draw_dot(node, centre) : draw_node(node, centre);
  }
  const std::optional<TreePart>& pointed() const { return pointed_; }

 private:
  Color color_of(int node) const;
  TextStyle type(float size, Color color) const;
  void offer(TreePart::Kind kind, int node, const Rect& rect);
  void draw_dot(int node, ImVec2 centre);
  void draw_node(int node, ImVec2 centre);
  void draw_stubs(const Rect& rect, Color color);
  void draw_twin_badge(int node, const Rect& rect);
  void draw_move(int node, const Rect& rect);
  void draw_banked(const invisible::PerPlayer<invisible::Points>& banked, ImVec2 centre);

  const Scene& scene_;
  const Viewport& viewport_;
  ImVec2 pointer_;
  Ui& ui_ = scene_.ui;
  const Theme& theme_ = ui_.theme;
  ImDrawList& paint_ = ui_.paint();
  const Analysis& analysis_ = scene_.analysis;
  const invisible::Tree& tree_ = analysis_.tree();
  float zoom_ = viewport_.zoom();
  std::optional<TreePart> pointed_;
};

}  // namespace plyground::web::explorer
