#include "web/views/invisible/tree/canvas.h"

#include <cfloat>

#include "plyground/invisible/explain.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/layout.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/invisible/steps/counters.h"
#include "web/views/invisible/tree/breadcrumbs.h"
#include "web/views/invisible/tree/minimap.h"
#include "web/views/invisible/tree/number_key.h"
#include "web/views/invisible/tree/painter.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using Kind = TreePart::Kind;

constexpr float kBarHeight = 40;
constexpr float kLeastHeightForAids = 130;  // the key and the minimap
constexpr float kWidthForLargeMap = 600;
constexpr float kZoomStep = 1.5F;
constexpr float kPanStep = 0.3F;  // of the window

Message explain_part(const Scene& scene, const TreePart& part) {
  const Analysis& analysis = scene.analysis;
  const Tree::Node& node = analysis.tree()[part.node];
  if (part.kind == Kind::kTwin) return "invisible:twin";
  if (part.kind == Kind::kNode) {
    if (scene.concealed && !node.state.position.is_over()) return scene.why_concealed();
    return explain_state(node.state, analysis.outcome(part.node));
  }
  const Position& from = analysis.tree()[node.parent].state.position;
  if (part.kind == Kind::kMove) return explain_move(analysis.decks(), from, node.move);
  return {"invisible:cost", number_of(from.mover), analysis.cost(part.node),
          move_phrase(analysis.decks(), from, other(node.move))};
}

/// A click unfolds a folded node, and folds one that was already in hand.
void activate(Scene& scene, Viewport& viewport, int node) {
  viewport.take_in_hand(scene, node);
  if (scene.concealed) return;
  if (!scene.analysis.tree()[node].is_unfolded()) {
    scene.unfold_levels(1);
  } else if (node == scene.analysis.selected()) {
    scene.study.fold();
  }
}

void draw_tree(Scene& scene, Viewport& viewport) {
  Ui& ui = scene.ui;
  const Gesture gesture = surface(ui, "tree", viewport.rect(), {.zooms = true});
  if (gesture.pan != ImVec2() || gesture.zoom != 1) {
    viewport.drag(scene, gesture.pan, gesture.zoom, gesture.pointer);
  }
  const bool points = (gesture.hovered || gesture.clicked) && !gesture.dragging;
  const std::optional<TreePart> part =
      paint_tree(scene, viewport, points ? gesture.pointer : ImVec2(-FLT_MAX, -FLT_MAX));
  if (!part) return;
  show_hand(gesture);
  ui.explain(part->rect, explain_part(scene, *part));
  if (!gesture.clicked) return;
  if (part->kind == Kind::kTwin) {
    scene.select_node(scene.analysis.next_twin(part->node));
  } else if (part->kind == Kind::kNode) {
    activate(scene, viewport, part->node);
  } else {
    viewport.take_in_hand(scene, part->node);
  }
}

void handle_keys(Scene& scene, Viewport& viewport) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const Tree::Node& node = analysis.tree()[analysis.selected()];
  const bool up = ui.key("ArrowUp", "invisible:key_sibling");
  if ((ui.key("ArrowDown", "invisible:key_sibling") || up) && node.parent != Tree::kNone) {
    const int sibling = analysis.tree()[node.parent].child(other(node.move));
    if (sibling != Tree::kNone) scene.select_node(sibling);
  }
  if (ui.key("Shift+ArrowLeft", "invisible:key_pan")) viewport.nudge(scene, {-kPanStep, 0}, 1);
  if (ui.key("Shift+ArrowRight", "invisible:key_pan")) viewport.nudge(scene, {kPanStep, 0}, 1);
  if (ui.key("Shift+ArrowUp", "invisible:key_pan")) viewport.nudge(scene, {0, -kPanStep}, 1);
  if (ui.key("Shift+ArrowDown", "invisible:key_pan")) viewport.nudge(scene, {0, kPanStep}, 1);
}

/// Buttons side by side, each with a key.
struct Toolbar {
  Ui& ui;
  Rect room;
  bool labelled = false;

  bool operator()(const char* id, const char* glyph, const char* label, const char* key,
                  bool enabled = true, std::optional<bool> on = std::nullopt) {
    constexpr float kRoomForIcon = 44;
    const float width = labelled ? text_size(ui, ui.say(label)).x + kRoomForIcon : room.height();
    const bool clicked = button(ui, id, label,
                                {.icon = glyph,
                                 .icon_only = !labelled,
                                 .look = ButtonStyle::Look::kQuiet,
                                 .enabled = enabled,
                                 .on = on,
                                 .at = room.cut_left(width)});
    return enabled && (ui.key(key, label) || clicked);
  }
};

void draw_tools(Scene& scene, Viewport& viewport, Rect bar) {
  constexpr int kCameraTools = 4;
  constexpr float kRoomForLabels = 500;
  const Analysis& analysis = scene.analysis;
  const Tree::Node& node = analysis.tree()[analysis.selected()];
  const bool may_unfold = !scene.concealed && !node.state.position.is_over();

  Toolbar camera{scene.ui, bar.cut_right(kCameraTools * bar.height())};
  Toolbar tree{scene.ui, bar, bar.width() >= kRoomForLabels};
  if (tree("unfold-best", icon::kRoute, "invisible:unfold_best", "b", may_unfold)) {
    scene.unfold_best_line();
  }
  const bool open = node.is_unfolded();
  if (tree("fold", open ? icon::kFoldVertical : icon::kUnfoldVertical,
           open ? "invisible:fold" : "invisible:unfold", "f", may_unfold)) {
    activate(scene, viewport, analysis.selected());
  }
  if (tree("fold-others", icon::kEraser, "invisible:fold_others", "o", !scene.concealed)) {
    scene.study.fold_others();
    scene.tree_full = false;
  }
  if (camera("zoom-out", icon::kZoomOut, "ui:zoom_out", "-")) {
    viewport.nudge(scene, {}, 1 / kZoomStep);
  }
  if (camera("zoom-in", icon::kZoomIn, "ui:zoom_in", "+")) viewport.nudge(scene, {}, kZoomStep);
  const bool whole = shows_whole(scene.study);
  if (camera("fit", icon::kMaximize, "invisible:fit", "a", true, whole)) {
    if (whole) {
      scene.study.look_from(std::nullopt);
    } else if (scene.concealed) {
      scene.study.look_from({{.whole = true}});
    } else {
      scene.study.show_whole_tree();
    }
  }
  if (camera("locate", icon::kLocateFixed, "invisible:locate", "0")) {
    scene.study.look_from(std::nullopt);
  }
}

/// Leads to the Steps tab. It takes its room from the right of `bar`, unless the moves need that.
void draw_size_button(const Scene& scene, Rect& bar) {
  constexpr float kRoomForMoves = 220;
  constexpr float kRoomForIcon = 44;
  Ui& ui = scene.ui;
  if (scene.concealed || scene.study.panel() == InvisibleStudy::Panel::kSteps) return;
  const Message size = size_of_game(scene.analysis.decks());
  const float width = text_size(ui, ui.say(size)).x + kRoomForIcon;
  if (bar.width() - width < (scene.analysis.cursor() == 0 ? bar.height() : kRoomForMoves)) return;
  const Rect place = bar.cut_right(width);
  if (button(ui, "game-size", size, {.icon = icon::kFootprints, .at = place})) {
    scene.study.show_panel(InvisibleStudy::Panel::kSteps);
  }
  if (ui.pointing_at(place)) ui.explain(place, "steps:watch");
}

}  // namespace

Rect draw_canvas(Scene& scene, Viewport& viewport, const Rect& rect, bool narrow) {
  Ui& ui = scene.ui;
  const Panel card(ui, "canvas", rect, {.scrolls = false, .padding = 0});
  Rect room = rect.inset(1);
  const float margin = narrow ? 0 : kGap / 2;
  constexpr float kLeastHeightForBars = 215;  // there may be less under a lesson's bar
  const bool has_bars =
      ui.display.parts == Display::Parts::kAll && rect.height() >= kLeastHeightForBars;
  const Rect top = room.cut_top(has_bars ? target_size(ui, kBarHeight) : 0);
  const Rect bottom = room.cut_bottom(top.height());
  if (has_bars) {
    Rect crumbs = top.inset(margin);
    draw_size_button(scene, crumbs);
    draw_breadcrumbs(scene, crumbs);
    for (const float y : {top.max.y - 1, bottom.min.y}) {
      ui.paint().AddRectFilled({room.min.x, y}, {room.max.x, y + 1}, ui.theme.line);
    }
  }

  Rect tree = room;
  const bool roomy = room.height() >= kLeastHeightForAids;
  if (roomy && !ui.display.upright()) draw_number_key(scene, tree.cut_bottom(narrow ? 20 : 28));
  // The minimap has a column to itself, and so covers nothing.
  std::optional<Rect> map;
  if (roomy && !shows_whole(scene.study)) {
    map = tree.cut_left(room.width() < kWidthForLargeMap ? kTouchTarget : 60);
  }
  viewport.update(scene, tree);
  ui.paint().PushClipRect(tree.min, tree.max, true);
  draw_tree(scene, viewport);
  ui.paint().PopClipRect();
  if (map) draw_minimap(scene, viewport, *map);

  if (has_bars) draw_tools(scene, viewport, bottom.inset(margin));
  handle_keys(scene, viewport);
  return {top.min, room.max};
}

}  // namespace plyground::web::explorer
