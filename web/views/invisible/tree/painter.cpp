#include "web/views/invisible/tree/painter.h"

#include <cmath>

namespace plyground::web::explorer {
namespace {

using namespace invisible;

std::vector<int> nodes_in_view(const Scene& scene, const Viewport& viewport) {
  const Rect view = viewport.visible().inset(-viewport.slot_width(), -kRowHeight);
  const float unit = viewport.slot_width() / TidyLayout::kSlot;
  const TidyLayout& layout = scene.analysis.layout();
  const TidyLayout::Extent range{static_cast<int>(view.min.x / unit),
                                 static_cast<int>(view.max.x / unit)};
  const int last = std::min(layout.rows() - 1, static_cast<int>(view.max.y / kRowHeight));
  const int stride = static_cast<int>(std::ceil(kLeastPitch / viewport.row_pitch()));
  const int pitch = static_cast<int>(kLeastPitch / (unit * viewport.scale().x));
  std::vector<int> nodes;
  for (int depth = std::max(0, static_cast<int>(view.min.y / kRowHeight)) / stride * stride;
       depth <= last; depth += stride) {
    std::optional<int> drawn_x;
    for (const int node : layout.row_within(scene.analysis.tree(), depth, range)) {
      if (drawn_x && layout.x(node) - *drawn_x < pitch && !scene.shows_as_best(node)) continue;
      drawn_x = layout.x(node);
      nodes.push_back(node);
    }
  }
  return nodes;
}

void draw_edge(const Scene& scene, const Viewport& viewport, int node) {
  if (node == Tree::kRoot) return;
  const Analysis& analysis = scene.analysis;
  const Theme& theme = scene.ui.theme;
  ImDrawList& paint = scene.ui.paint();
  const float zoom = viewport.zoom();
  const ImVec2 drop{0, kNodeHeight / 2 * zoom};
  const ImVec2 from = viewport.centre_of(analysis, analysis.tree()[node].parent) + drop;
  const ImVec2 to = viewport.centre_of(analysis, node) - drop;
  const auto stroke = [&](Color color, float thickness) {
    paint.PathLineTo(from);
    if (zoom >= kShapedZoom) {
      constexpr int kSegments = 12;
      const float turn = lerp(from, to, 0.42F).y;
      const float middle = (from.y + turn) / 2;
      paint.PathBezierCubicCurveTo({from.x, middle + 6 * zoom}, {to.x, middle - 6 * zoom},
                                   {to.x, turn}, kSegments);
    }
    paint.PathLineTo(to);
    paint.PathStroke(color, 0, std::max(1.0F, thickness * zoom));
  };
  const bool best = scene.shows_as_best(node);
  if (best) {
    stroke(faded(theme.highlight, zoom < kShapedZoom ? 1 : 0.4F),
           std::max(kGap, kLeastPitch / zoom));
  }
  if (analysis.on_path(node)) {
    stroke(theme.accent, 2.5F);
  } else if (best) {
    stroke(theme.highlight, 2);
  } else {
    const bool sound = zoom >= kReadableZoom && !scene.concealed && analysis.cost(node) == 0;
    stroke(mix(theme.surface, theme.muted, sound ? 0.7F : 0.32F), sound ? 2 : 1.2F);
  }
}

/// Dotted arcs from the selected node to the next few that hold the same position.
void draw_ties(const Scene& scene, const Viewport& viewport) {
  constexpr int kMostTies = 6;
  constexpr float kDotPitch = 7;
  constexpr int kMostDots = 200;
  const Analysis& analysis = scene.analysis;
  const int selected = analysis.selected();
  const ImVec2 from = viewport.centre_of(analysis, selected);
  int twin = analysis.next_twin(selected);
  for (int tie = 0; tie < kMostTies && twin != selected; ++tie, twin = analysis.next_twin(twin)) {
    const ImVec2 to = viewport.centre_of(analysis, twin);
    const ImVec2 bow = lerp(from, to, 0.5F) + ImVec2(0, viewport.row_pitch() * 0.8F);
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const int dots = std::min(kMostDots, static_cast<int>(length / kDotPitch));
    for (int dot = 1; dot < dots; ++dot) {
      const float share = static_cast<float>(dot) / static_cast<float>(dots);
      scene.ui.paint().AddCircleFilled(lerp(lerp(from, bow, share), lerp(bow, to, share), share),
                                       1.4F, scene.ui.theme.accent, 6);
    }
  }
}

}  // namespace

std::optional<TreePart> paint_tree(const Scene& scene, const Viewport& viewport, ImVec2 pointer) {
  const Analysis& analysis = scene.analysis;
  const std::vector<int> nodes = nodes_in_view(scene, viewport);
  for (const int node : nodes) draw_edge(scene, viewport, node);
  draw_ties(scene, viewport);
  NodeArt art(scene, viewport, pointer);
  for (const int node : nodes) art.draw(node, viewport.centre_of(analysis, node));
  if (viewport.zoom() < kShapedZoom) {
    scene.ui.paint().AddCircle(viewport.centre_of(analysis, analysis.selected()), kGap,
                               scene.ui.theme.accent, 0, 2);
  }
  return art.pointed();
}

}  // namespace plyground::web::explorer
