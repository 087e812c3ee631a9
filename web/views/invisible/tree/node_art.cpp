#include "web/views/invisible/tree/node_art.h"

#include "web/ui/icons.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using Kind = TreePart::Kind;

constexpr float kPeak = 6;  // of a node's roof or keel
constexpr float kLabelGap = 9;
constexpr float kNoteText = 11;
constexpr float kNoteHeight = 14;

}  // namespace

void trace_node(ImDrawList& paint, const Rect& rect, const Position& position, float zoom) {
  if (position.is_over()) {
    const Rect pill = rect.inset(0, kPeak / 2 * zoom);
    paint.PathRect(pill.min, pill.max, pill.height() / 2);
    return;
  }
  // Turning the roof by half a circle keeps its points clockwise, as ImGui needs.
  const float turn = position.mover == Player::kFirst ? 1 : -1;
  const ImVec2 half = rect.size() / 2;
  const float eave = kPeak * zoom - half.y;
  const float foot = half.y - kPeak / 3 * zoom;
  const float bevel = 2.5F * zoom;
  for (const ImVec2 corner :
       {ImVec2(0, -half.y - kPeak / 2 * zoom), ImVec2(half.x, eave), ImVec2(half.x, foot - bevel),
        ImVec2(half.x - bevel, foot), ImVec2(bevel - half.x, foot), ImVec2(-half.x, foot - bevel),
        ImVec2(-half.x, eave)}) {
    paint.PathLineTo(rect.centre() + corner * turn);
  }
}

Color NodeArt::color_of(int node) const {
  const Position& position = tree_[node].state.position;
  return position.is_over() ? theme_.muted : scene_.color_of(position.mover);
}

TextStyle NodeArt::type(float size, Color color) const {
  return {.size = snapped_font(size * zoom_), .bold = true, .color = color, .anchor = kCentred};
}

void NodeArt::offer(Kind kind, int node, const Rect& rect) {
  static constexpr std::array kNames{"node/", "edge/", "cost/", "twin/"};
  if (rect.contains(pointer_)) pointed_ = {kind, node, rect};
  if (!ui_.probing() || zoom_ < kReadableZoom) return;
  std::string name = kNames[static_cast<int>(kind)];
  for (const Move move : tree_.path_to(node)) name += move == Move::kPlay ? 'c' : 'p';
  ui_.mark(name, rect);
}

void NodeArt::draw_dot(int node, ImVec2 centre) {
  const ImVec2 size{std::max(kLeastPitch, viewport_.node_width() * viewport_.scale().x),
                    std::max(kLeastPitch, kNodeHeight * zoom_)};
  const Rect rect = Rect::around(centre, size);
  const bool best = scene_.shows_as_best(node);
  paint_.AddRectFilled(rect.min, rect.max, best ? theme_.highlight : color_of(node));
  offer(Kind::kNode, node, rect.inset(-2));
}

void NodeArt::draw_node(int node, ImVec2 centre) {
  const Rect rect = Rect::around(centre, ImVec2(viewport_.node_width(), kNodeHeight) * zoom_);
  if (!rect.inset(-viewport_.slot_width() * zoom_).overlaps(viewport_.rect())) return;
  const Position& position = tree_[node].state.position;
  const Color color = color_of(node);
  const bool selected = node == analysis_.selected();
  if (selected) {
    trace_node(paint_, rect.inset(-3 * zoom_), position, zoom_);
    paint_.PathStroke(faded(color, 0.25F), ImDrawFlags_Closed, 7 * zoom_);
  }
  const float tint = rect.contains(pointer_) || zoom_ < kReadableZoom ? 0.3F : 0.12F;
  trace_node(paint_, rect, position, zoom_);
  paint_.PathFillConvex(selected ? color : mix(theme_.surface, color, tint));
  trace_node(paint_, rect, position, zoom_);
  paint_.PathStroke(color, ImDrawFlags_Closed, std::max(1.0F, 1.4F * zoom_));
  offer(Kind::kNode, node, rect.inset(-kGap / 2 * zoom_));
  if (zoom_ < kReadableZoom) return;

  const bool known = !scene_.concealed || position.is_over();
  draw_text(ui_, rect.centre(), known ? signed_text(analysis_.outcome(node)) : "?",
            type(kBodyText, selected ? theme_.on_accent : theme_.text));
  if (node != Tree::kRoot) draw_move(node, rect);
  if (analysis_.next_twin(node) != node) draw_twin_badge(node, rect);
  if (!tree_[node].is_unfolded() && !position.is_over()) draw_stubs(rect, color);
}

/// Three dots under a folded node.
void NodeArt::draw_stubs(const Rect& rect, Color color) {
  for (const float side : {-1.0F, 0.0F, 1.0F}) {
    paint_.AddCircleFilled(rect.point(0.5F, 1) + ImVec2(side * 6, 10) * zoom_, 1.6F * zoom_,
                           faded(color, 0.7F), 8);
  }
}

void NodeArt::draw_twin_badge(int node, const Rect& rect) {
  const Rect badge =
      Rect::around(rect.point(0, 0.5F) - ImVec2(5 * zoom_, 0), ImVec2(18, 18) * zoom_);
  paint_.AddCircleFilled(badge.centre(), badge.width() / 2, theme_.accent);
  draw_text(ui_, badge.centre(), icon::kGitMerge, type(kNoteText, theme_.on_accent));
  offer(Kind::kTwin, node, badge);
}

/// Above a node: its move and what that banked. At its shoulder: what the move cost.
void NodeArt::draw_move(int node, const Rect& rect) {
  const Position& from = tree_[tree_[node].parent].state.position;
  const MoveChip chip(scene_, from, tree_[node].move);
  const bool banks = tree_[node].move == Move::kPass && from.at_stake != PerPlayer<Points>{};
  ImVec2 foot = rect.point(0.5F, 0) - ImVec2(0, kLabelGap * zoom_);
  const ImVec2 size = chip.size() * zoom_;
  const float bottom = foot.y;
  if (banks) {
    draw_banked(from.at_stake, foot - ImVec2(0, kNoteHeight / 2 * zoom_));
    foot.y -= kNoteHeight * zoom_;
  }
  const Rect label = Rect::at(foot - ImVec2(size.x / 2, size.y), size);
  chip.draw(label);
  offer(Kind::kMove, node, {label.min, {label.max.x, bottom}});

  const Points cost = scene_.concealed ? 0 : analysis_.cost(node);
  if (cost == 0) return;
  const std::string text = icon::kArrowDown + grouped(cost);
  const TextStyle style = type(kNoteText - 1, theme_.on_accent);
  const ImVec2 extent{text_size(ui_, text, style).x + kGap * zoom_, kNoteHeight * zoom_};
  const Rect badge =
      Rect::at(rect.point(1, 0) + ImVec2(12, -7) * zoom_ - ImVec2(extent.x, 0), extent);
  paint_.AddRectFilled(badge.min, badge.max, theme_.bad, badge.height() / 2);
  draw_text(ui_, badge.centre(), text, style);
  offer(Kind::kCost, node, badge);
}

/// Each player's points if there is room for both, else the difference.
void NodeArt::draw_banked(const PerPlayer<Points>& banked, ImVec2 centre) {
  const auto width = [&](Points value) {
    return value == 0 ? 0 : text_size(ui_, signed_text(value), type(kNoteText, 0)).x + 4 * zoom_;
  };
  const auto draw = [&](const std::string& text, Color color, float shift, float room) {
    const Rect ground = Rect::around(centre + ImVec2(shift, 0), {room, kNoteHeight * zoom_});
    paint_.AddRectFilled(ground.min, ground.max, theme_.surface, 3);
    draw_text(ui_, ground.centre(), text, type(kNoteText, color));
  };
  const PerPlayer<float> room{width(banked.first), width(banked.second)};
  if (room.first + room.second > viewport_.slot_width() * zoom_) {
    const Points net = std::abs(lead(banked));
    draw(signed_text(net), scene_.color_of(lead(banked)), 0, width(net));
    return;
  }
  for (const Player player : kPlayers) {
    const float shift = room[opponent(player)] / (player == Player::kFirst ? -2.0F : 2.0F);
    if (banked[player] == 0) continue;
    draw(signed_text(banked[player]), scene_.color_of(player), shift, room[player]);
  }
}

}  // namespace plyground::web::explorer
