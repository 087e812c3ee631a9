#include "web/views/invisible/steps/search_picture.h"

#include <cmath>

#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/surface.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/steps/narration.h"
#include "web/views/invisible/tree/node_art.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kCallHeight = 28;
constexpr float kSubtreeHeight = 34;

struct Spacing {
  float node_width;
  float across;  // from a node to either child
  float down;

  /// A lone pass hangs straight down.
  ImVec2 to_child(const Decks& decks, const Position& from, Move move) const {
    if (!is_legal(decks, from, Move::kPlay)) return {0, down};
    return {move == Move::kPlay ? -across : across, down};
  }
};

/// Draws the calls of one step.
class CallArt {
 public:
  CallArt(const Scene& scene, const Moment& moment, const Spacing& spacing, const Gesture& gesture)
      : scene_(scene), moment_(moment), spacing_(spacing), gesture_(gesture) {}

  /// A call in progress, with its moves.
  void draw_frame(int depth, ImVec2 centre) {
    const Frame& frame = step_.stack[depth];
    const bool current = depth + 1 == std::ssize(step_.stack);
    const bool returning = current && step_.kind == SearchStep::Kind::kReturn;
    if (returning && step_.result.ending == Ending::kMemoHit) {
      draw_subtree(centre, {"steps:skipped", count_text(moment_.nodes_below(frame.position))},
                   theme_.highlight);
    } else {
      for (const Move move : kMoves) draw_move(depth, centre, move);
    }
    std::string text = frame.best ? signed_text(*frame.best) + " ?" : "?";
    if (returning) text = result_text(step_.result);
    const Rect rect = draw_node(centre, frame.position, text, current ? 1 : 0.14F);
    if (current) ui_.mark("current-call", rect);
    if (returning && step_.result.ending == Ending::kMemoHit) draw_memo_badge(rect);
    offer(rect, frame.position, {"steps:tip_open", frame.step}, frame.step);
  }

  /// The value that has just come up, on its way from the child to the side of its caller.
  void draw_arrival(ImVec2 centre, float share) {
    const Position& from = step_.stack.back().position;
    const Move move = step_.place.path.back();
    const Points value = transition(decks_, from, move).gain + step_.result.value;
    const float side = move == Move::kPlay ? -1 : 1;
    const ImVec2 rest = centre + ImVec2(side * (spacing_.node_width / 2 + 5), 0);
    const ImVec2 start = centre + spacing_.to_child(decks_, from, move);
    draw_chip(ui_, lerp(start, rest, share), icon::kArrowUp + signed_text(value), theme_.accent,
              {(1 - side) / 2, 0.5F});
  }

  void draw_window(ImVec2 centre) {
    const Window& window = step_.stack.back().window;
    const bool left =
        step_.kind == SearchStep::Kind::kBackUp && step_.place.path.back() == Move::kPass;
    const ImVec2 at = centre + ImVec2((left ? -1 : 1) * (spacing_.node_width / 2 + kGap), 0);
    const float anchor = left ? 1 : 0;
    draw_text(ui_, at, "α " + limit_text(window.alpha), {11, true, theme_.player[0], {anchor, 1}});
    draw_text(ui_, at, "β " + limit_text(window.beta), {11, true, theme_.player[1], {anchor, 0}});
  }

 private:
  void draw_move(int depth, ImVec2 parent, Move move) {
    const Frame& frame = step_.stack[depth];
    if (!is_legal(decks_, frame.position, move)) return;
    const bool current = depth + 1 == std::ssize(step_.stack);
    const bool open = !current && step_.stack[depth + 1].move == move;
    const bool cut = current && move == Move::kPass && moment_.returns(Ending::kCutOff);
    const std::optional<Returned>& result = frame.tried[static_cast<int>(move)];
    const auto [to, gain] = transition(decks_, frame.position, move);
    const ImVec2 centre = parent + spacing_.to_child(decks_, frame.position, move);

    Color color = mix(theme_.surface, theme_.muted, result ? 0.7F : 0.25F);
    if (open || cut) color = open ? theme_.accent : theme_.bad;
    const ImVec2 drop{0, kCallHeight / 2};
    paint_.AddLine(parent + drop, centre - drop, color, open ? 3 : 1.5F);
    const MoveChip chip(scene_, frame.position, move);
    const Rect label = Rect::around(lerp(parent, centre, 0.5F), chip.size() * 0.9F);
    chip.draw(label);
    if (gain != 0) {
      draw_text(ui_, label.point(1, 0.4F) + ImVec2(4, 0), signed_text(gain),
                {11, true, scene_.color_of(gain), kLeftMiddle});
    }
    if (open) return;
    if (result) return draw_returned(centre, to, *result);
    if (cut)
      draw_subtree(centre, {"steps:skipped", count_text(moment_.runs.subtrees().of(to))},
                   theme_.bad);
    const Rect rect = Rect::around(centre, {spacing_.node_width, kCallHeight});
    trace_node(paint_, rect, to);
    paint_.PathStroke(color, ImDrawFlags_Closed, 1.2F);
    if (cut) draw_text(ui_, centre, icon::kScissors, {.color = color, .anchor = kCentred});
    offer(rect, to, cut ? "steps:tip_cut" : "steps:tip_untried", std::nullopt);
  }

  void draw_returned(ImVec2 centre, const Position& position, const Returned& result) {
    const bool hit = result.ending == Ending::kMemoHit;
    if (hit) {
      draw_subtree(centre, {"steps:skipped", count_text(moment_.nodes_below(position))},
                   theme_.highlight);
    } else if (result.calls > 1) {
      draw_subtree(centre, {"steps:calls", result.calls - 1}, theme_.muted);
    }
    const Rect rect = draw_node(centre, position, result_text(result), 0.14F);
    if (hit) draw_memo_badge(rect);
    offer(rect, position, {"steps:tip_returned", result_text(result), result.step}, result.step);
  }

  Rect draw_node(ImVec2 centre, const Position& position, const std::string& text, float fill) {
    const Rect rect = Rect::around(centre, {spacing_.node_width, kCallHeight});
    const Color color = position.is_over() ? theme_.muted : scene_.color_of(position.mover);
    trace_node(paint_, rect, position);
    paint_.PathFillConvex(mix(theme_.surface, color, fill));
    trace_node(paint_, rect, position);
    paint_.PathStroke(color, ImDrawFlags_Closed, 1.4F);
    draw_text(ui_, centre, text, {13, true, fill == 1 ? theme_.on_accent : theme_.text, kCentred});
    return rect;
  }

  /// All that lies below a node, as a triangle.
  void draw_subtree(ImVec2 node, const Message& label, Color color) {
    const ImVec2 top = node + ImVec2(0, kCallHeight / 2 + 2);
    const ImVec2 foot = top + ImVec2(0, kSubtreeHeight - 14);
    const ImVec2 half{22, 0};
    paint_.AddTriangleFilled(top, foot + half, foot - half, faded(color, 0.2F));
    paint_.AddTriangle(top, foot + half, foot - half, faded(color, 0.7F));
    draw_text(ui_, foot + ImVec2(0, 1), ui_.say(label),
              {11, color != theme_.muted, mix(color, theme_.text, 0.25F), {0.5F, 0}});
  }

  void draw_memo_badge(const Rect& node) {
    const ImVec2 centre = node.point(0, 0.5F) - ImVec2(5, 0);
    paint_.AddCircleFilled(centre, 9, theme_.accent);
    draw_text(ui_, centre, icon::kGitMerge, {11, true, theme_.on_accent, kCentred});
  }

  void offer(const Rect& rect, const Position& position, const Message& tip,
             std::optional<int> step) {
    if (!(gesture_.hovered || gesture_.clicked) || !rect.inset(-kGap).contains(gesture_.pointer))
      return;
    ui_.explain(rect,
                position.is_over() ? tip : Message("steps:then", tell_position(position), tip));
    if (!step) return;
    show_hand(gesture_);
    if (gesture_.clicked) seek_step(scene_, *step);
  }

  const Scene& scene_;
  const Moment& moment_;
  Spacing spacing_;
  Gesture gesture_;
  Ui& ui_ = scene_.ui;
  const Theme& theme_ = ui_.theme;
  ImDrawList& paint_ = ui_.paint();
  const Decks& decks_ = moment_.decks();
  const SearchStep& step_ = *moment_.search;
};

/// Shows as much of the path as fits above the current call, and that call with its moves.
ImVec2 camera_for(std::span<const ImVec2> path, const Spacing& spacing, ImVec2 window,
                  bool with_moves) {
  const ImVec2 current = path.back();
  const float below = (with_moves ? spacing.down : 0) + kCallHeight / 2 + kSubtreeHeight + kGap;
  const float y = std::min(kCallHeight, std::max(window.y - below, kCallHeight * 0.7F) - current.y);
  float left = current.x;
  float right = current.x;
  for (const ImVec2 place : path) {
    if (place.y + y < 0) continue;
    left = std::min(left, place.x);
    right = std::max(right, place.x);
  }
  const float slack = std::max(0.0F, window.x / 2 - spacing.across - spacing.node_width);
  return {-std::clamp((left + right) / 2, current.x - slack, current.x + slack), y};
}

}  // namespace

void SearchPicture::draw(const Scene& scene, const Moment& moment, const Rect& rect) {
  constexpr float kRoomyHeight = 220;
  Ui& ui = scene.ui;
  const SearchStep& step = *moment.search;
  const float node_width = node_width_for(scene) + kGap;
  // Both moves stay in view if they can, but a node must clear the label of the subtree beside it.
  const float across = std::max(node_width / 2 + 38,
                                std::min(node_width + 10, (rect.width() - node_width - kGap) / 2));
  const Spacing spacing{node_width, across, rect.height() < kRoomyHeight ? 54.0F : 62.0F};
  std::vector<ImVec2> path(1);
  for (std::size_t depth = 1; depth < step.stack.size(); ++depth) {
    path.push_back(path.back() + spacing.to_child(moment.decks(), step.stack[depth - 1].position,
                                                  step.stack[depth].move));
  }

  // The camera glides from a step to the next, and cuts to a distant one.
  const bool with_moves =
      rect.height() >= kRoomyHeight || !(moment.hit || moment.position().is_over());
  const ImVec2 target = camera_for(path, spacing, rect.size(), with_moves);
  const int moved = moment.at.step - std::exchange(step_, moment.at.step);
  if (!camera_ || std::abs(moved) > 1) camera_ = target;
  if (moved == 1) arrival_ = 0;
  ui.approach(camera_->x, target.x);
  ui.approach(camera_->y, target.y);
  ui.approach(arrival_, 1);
  const ImVec2 root = rect.point(0.5F, 0) + *camera_;

  CallArt art(scene, moment, spacing, surface(ui, "calls", rect, {.drags = false}));
  ui.paint().PushClipRect(rect.min, rect.max, true);
  for (int depth = 0; depth < std::ssize(path); ++depth) {
    if (root.y + path[depth].y + 2 * spacing.down > rect.min.y)
      art.draw_frame(depth, root + path[depth]);
  }
  if (moment.is(Algorithm::kAlphaBeta)) art.draw_window(root + path.back());
  if (step.kind == SearchStep::Kind::kBackUp) art.draw_arrival(root + path.back(), arrival_);
  ui.paint().PopClipRect();
}

}  // namespace plyground::web::explorer
