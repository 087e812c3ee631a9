#include "web/views/invisible/tree/minimap.h"

#include "web/ui/surface.h"

namespace plyground::web::explorer {
namespace {

constexpr float kDot = 2;
constexpr int kMostNodesWithEdges = 300;

ImVec2 within(ImVec2 point, const Rect& rect) {
  return {std::clamp(point.x, rect.min.x, rect.max.x), std::clamp(point.y, rect.min.y, rect.max.y)};
}

/// Stretches the tree's bounds over a rectangle.
struct Projection {
  Rect tree;
  Rect map;

  ImVec2 operator()(ImVec2 place) const {
    return map.min + (place - tree.min) / tree.size() * map.size();
  }
  ImVec2 inverse(ImVec2 point) const {
    return tree.min + (within(point, map) - map.min) / map.size() * tree.size();
  }
};

void draw_nodes(const Scene& scene, const Viewport& viewport, const Projection& project) {
  const Analysis& analysis = scene.analysis;
  const Theme& theme = scene.ui.theme;
  ImDrawList& paint = scene.ui.paint();
  const auto point_of = [&](int node) { return project(viewport.place_of(analysis, node)); };
  const bool with_edges = analysis.tree().size() <= kMostNodesWithEdges;
  const Color plain = mix(theme.surface, theme.muted, 0.6F);
  const int rows = analysis.layout().rows();
  const int stride = 1 + static_cast<int>(static_cast<float>(rows) * kDot / project.map.height());
  for (int depth = 0; depth < rows; depth += with_edges ? 1 : stride) {
    float drawn_to = project.map.min.x - kDot;
    for (const int node : analysis.layout().row(depth)) {
      const ImVec2 point = point_of(node);
      const bool best = scene.shows_as_best(node);
      const Color color = best ? theme.highlight : plain;
      if (with_edges && depth > 0) {
        paint.AddLine(point_of(analysis.tree()[node].parent), point, color, best ? 1.6F : 1);
      } else if (point.x >= drawn_to || best) {
        drawn_to = point.x + kDot;
        const Rect dot = Rect::around(point, {kDot, kDot});
        paint.AddRectFilled(dot.min, dot.max, color);
      }
    }
  }
  paint.AddCircleFilled(point_of(analysis.selected()), 3, theme.accent);
}

}  // namespace

void draw_minimap(const Scene& scene, Viewport& viewport, const Rect& rect) {
  Ui& ui = scene.ui;
  constexpr float kTallestRow = 22;
  const float height = kTallestRow * static_cast<float>(scene.analysis.layout().rows());
  const Projection project{viewport.bounds(scene.analysis), rect.inset(kGap / 2).cut_top(height)};
  const Gesture gesture = surface(ui, "minimap", rect);
  if (gesture.held) viewport.centre_on(scene, project.inverse(gesture.pointer));
  if (gesture.hovered && !gesture.held) ui.explain(rect, "invisible:minimap");
  show_hand(gesture);

  ui.paint().AddRectFilled(rect.min, rect.max, faded(ui.theme.sunken, 0.5F));
  ui.paint().AddRectFilled({rect.max.x - 1, rect.min.y}, rect.max, ui.theme.line);
  draw_nodes(scene, viewport, project);
  const Rect view = viewport.visible();
  const Rect frame =
      Rect{within(project(view.min), project.map), within(project(view.max), project.map)}.inset(
          -1);
  ui.paint().AddRectFilled(frame.min, frame.max, faded(ui.theme.accent, 0.1F), 4);
  ui.paint().AddRect(frame.min, frame.max, faded(ui.theme.accent, 0.7F), 4);
}

}  // namespace plyground::web::explorer
