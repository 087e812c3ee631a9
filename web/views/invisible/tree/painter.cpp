#include "web/views/invisible/tree/painter.h"

#include <cmath>

namespace plyground::web::explorer {
namespace {

using namespace invisible;

class Painter {
 public:
  Painter(const Scene& scene, const Viewport& viewport, ImVec2 pointer)
      : scene_(scene), viewport_(viewport), pointer_(pointer) {}

  std::optional<TreePart> paint() {
    const std::vector<int> nodes = nodes_in_view();
    for (const int node : nodes) draw_edge(node);
    draw_ties();
    NodeArt art(scene_, viewport_, pointer_);
    for (const int node : nodes) art.draw(node, centre_of(node));
    if (zoom_ < kShapedZoom) {
      paint_.AddCircle(centre_of(analysis_.selected()), kGap, theme_.accent, 0, 2);
    }
    return art.pointed();
  }

 private:
  ImVec2 centre_of(int node) const {
    return viewport_.to_screen(viewport_.place_of(analysis_, node));
  }

  std::vector<int> nodes_in_view() const {
    const Rect view = viewport_.visible().inset(-viewport_.slot_width(), -kRowHeight);
    const float unit = viewport_.slot_width() / TidyLayout::kSlot;
    const TidyLayout& layout = analysis_.layout();
    const TidyLayout::Extent range{static_cast<int>(view.min.x / unit),
                                   static_cast<int>(view.max.x / unit)};
    const int last = std::min(layout.rows() - 1, static_cast<int>(view.max.y / kRowHeight));
    const int stride = static_cast<int>(std::ceil(kLeastPitch / viewport_.row_pitch()));
    const int pitch = static_cast<int>(kLeastPitch / (unit * zoom_));
    std::vector<int> nodes;
    for (int depth = std::max(0, static_cast<int>(view.min.y / kRowHeight)) / stride * stride;
         depth <= last; depth += stride) {
      std::optional<int> drawn_x;
      for (const int node : layout.row_within(tree_, depth, range)) {
        if (drawn_x && layout.x(node) - *drawn_x < pitch && !is_best(node)) continue;
        drawn_x = layout.x(node);
        nodes.push_back(node);
      }
    }
    return nodes;
  }

  bool is_best(int node) const { return !scene_.concealed && analysis_.on_best_line(node); }

  void draw_edge(int node) {
    if (node == Tree::kRoot) return;
    const ImVec2 drop{0, kNodeHeight / 2 * zoom_};
    const ImVec2 from = centre_of(tree_[node].parent) + drop;
    const ImVec2 to = centre_of(node) - drop;
    const auto stroke = [&](Color color, float thickness) {
      paint_.PathLineTo(from);
      if (zoom_ >= kShapedZoom) {
        constexpr int kSegments = 12;
        const float turn = lerp(from, to, 0.42F).y;
        const float middle = (from.y + turn) / 2;
        paint_.PathBezierCubicCurveTo({from.x, middle + 6 * zoom_}, {to.x, middle - 6 * zoom_},
                                      {to.x, turn}, kSegments);
      }
      paint_.PathLineTo(to);
      paint_.PathStroke(color, 0, std::max(1.0F, thickness * zoom_));
    };
    if (is_best(node))
      stroke(faded(theme_.highlight, zoom_ < kShapedZoom ? 1 : 0.4F),
             std::max(kGap, kLeastPitch / zoom_));
    if (analysis_.on_path(node)) {
      stroke(theme_.accent, 2.5F);
    } else if (is_best(node)) {
      stroke(theme_.highlight, 2);
    } else {
      const bool sound = zoom_ >= kReadableZoom && !scene_.concealed && analysis_.cost(node) == 0;
      stroke(mix(theme_.surface, theme_.muted, sound ? 0.7F : 0.32F), sound ? 2 : 1.2F);
    }
  }

  /// Dotted arcs from the selected node to the next few that hold the same position.
  void draw_ties() {
    constexpr int kMostTies = 6;
    constexpr float kDotPitch = 7;
    constexpr int kMostDots = 200;
    const int selected = analysis_.selected();
    const ImVec2 from = centre_of(selected);
    int twin = analysis_.next_twin(selected);
    for (int tie = 0; tie < kMostTies && twin != selected;
         ++tie, twin = analysis_.next_twin(twin)) {
      const ImVec2 to = centre_of(twin);
      const ImVec2 bow = lerp(from, to, 0.5F) + ImVec2(0, viewport_.row_pitch() * 0.8F);
      const float length = std::hypot(to.x - from.x, to.y - from.y);
      const int dots = std::min(kMostDots, static_cast<int>(length / kDotPitch));
      for (int dot = 1; dot < dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        paint_.AddCircleFilled(lerp(lerp(from, bow, share), lerp(bow, to, share), share), 1.4F,
                               theme_.accent, 6);
      }
    }
  }

  const Scene& scene_;
  const Viewport& viewport_;
  ImVec2 pointer_;
  Ui& ui_ = scene_.ui;
  const Theme& theme_ = ui_.theme;
  ImDrawList& paint_ = ui_.paint();
  const Analysis& analysis_ = scene_.analysis;
  const Tree& tree_ = analysis_.tree();
  float zoom_ = viewport_.zoom();
};

}  // namespace

std::optional<TreePart> paint_tree(const Scene& scene, const Viewport& viewport, ImVec2 pointer) {
  return Painter(scene, viewport, pointer).paint();
}

}  // namespace plyground::web::explorer
