#include "web/views/speed/table/card_art.h"

#include <cmath>
#include <numbers>

#include "web/ui/text.h"
#include "web/views/speed/table/felt.h"

namespace plyground::web::speed_view {
namespace {

using speed::Suit;

constexpr float kPi = std::numbers::pi_v<float>;
constexpr Color kPaper = rgb(0xfffdf8);
constexpr Color kRedInk = rgb(0xc9202f);
constexpr Color kBlackInk = rgb(0x1c1f26);
constexpr float kNarrowestWithPips = 62;

float rounding_of(const Rect& card) { return card.width() * 0.1F; }

/// The hull of a circle and a point outside it. Two make a heart, or the blade of a spade.
void fill_drop(ImDrawList& paint, ImVec2 centre, float radius, ImVec2 tip, Color color) {
  constexpr int kSegments = 14;
  const ImVec2 reach = tip - centre;
  const float heading = std::atan2(reach.y, reach.x);
  const float spread = std::acos(radius / std::hypot(reach.x, reach.y));
  paint.PathArcTo(centre, radius, heading + spread, heading + 2 * kPi - spread, kSegments);
  paint.PathLineTo(tip);
  paint.PathFillConvex(color);
}

/// A suit's symbol, `height` tall; upside down if that is negative.
void draw_pip(ImDrawList& paint, Suit suit, ImVec2 centre, float height, Color ink) {
  const auto at = [&](float x, float y) { return centre + ImVec2(x, y) * height; };
  const float size = std::abs(height);
  if (suit == Suit::kDiamonds) {
    paint.AddQuadFilled(at(0, -0.53F), at(0.39F, 0), at(0, 0.53F), at(-0.39F, 0), ink);
    return;
  }
  for (const float side : {-1.0F, 1.0F}) {
    if (suit == Suit::kHearts) {
      fill_drop(paint, at(0.22F * side, -0.2F), 0.255F * size, at(-0.01F * side, 0.48F), ink);
    } else if (suit == Suit::kSpades) {
      fill_drop(paint, at(0.2F * side, 0.12F), 0.225F * size, at(-0.01F * side, -0.52F), ink);
    } else {
      paint.AddCircleFilled(at(0.25F * side, 0.1F), 0.225F * size, ink);
    }
  }
  if (suit == Suit::kClubs) {
    paint.AddCircleFilled(at(0, -0.27F), 0.225F * size, ink);
    paint.AddCircleFilled(centre, 0.13F * size, ink);
  }
  if (suit != Suit::kHearts) {
    paint.AddTriangleFilled(at(0, 0), at(0.15F, 0.5F), at(-0.15F, 0.5F), ink);
  }
}

/// The pips of a two to a ten, in the usual three columns.
void draw_pips(ImDrawList& paint, Card card, const Rect& field, Color ink) {
  struct Pattern {
    int side_rows;
    int middle_count;
    float middle_start;  // from the top of the field
  };
  constexpr std::array<Pattern, 9> kPatterns{{{0, 2, 0},
                                              {0, 3, 0},
                                              {2, 0, 0},
                                              {2, 1, 0.5F},
                                              {3, 0, 0},
                                              {3, 1, 0.25F},
                                              {3, 2, 0.25F},
                                              {4, 1, 0.5F},
                                              {4, 2, 0.167F}}};
  const Pattern& pattern = kPatterns[card.rank()];
  const float size = field.width() * (pattern.side_rows == 4 ? 0.52F : 0.62F);
  const auto column = [&](float across, int count, float start) {
    for (int row = 0; row < count; ++row) {
      const float down = start + (1 - 2 * start) * row / std::max(count - 1, 1);
      const float height = down > 0.51F ? -size : size;
      draw_pip(paint, card.suit(), field.point(across, down), height, ink);
    }
  };
  column(0, pattern.side_rows, 0);
  column(0.5F, pattern.middle_count, pattern.middle_start);
  column(1, pattern.side_rows, 0);
}

/// Stretches and then turns, about `centre`, all that was drawn from vertex `first` on.
void transform(ImDrawList& paint, int first, ImVec2 centre, ImVec2 stretch, float angle) {
  const float cosine = std::cos(angle);
  const float sine = std::sin(angle);
  for (ImDrawVert& vertex : std::span(paint.VtxBuffer.begin() + first, paint.VtxBuffer.end())) {
    const ImVec2 offset = (vertex.pos - centre) * stretch;
    vertex.pos =
        centre + ImVec2(offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine);
  }
}

void draw_face(Ui& ui, Card card, const Rect& rect) {
  constexpr int kJack = 9;
  constexpr int kAce = 12;
  ImDrawList& paint = ui.paint();
  const Suit suit = card.suit();
  const Color ink = suit == Suit::kHearts || suit == Suit::kDiamonds ? kRedInk : kBlackInk;
  const float width = rect.width();
  const auto draw_rank = [&](ImVec2 at, float size) {
    draw_text(ui, at, rank_label(card.rank()),
              {.size = std::round(size), .bold = true, .color = ink, .anchor = {0.5F, 0.5F}});
  };
  if (width < kNarrowestWithPips) {
    draw_rank(rect.point(0.5F, 0.3F), width * 0.52F);
    draw_pip(paint, suit, rect.point(0.5F, 0.71F), width * 0.44F, ink);
    return;
  }

  for (const float angle : {0.0F, kPi}) {
    const int first = paint.VtxBuffer.Size;
    draw_rank(rect.point(0.165F, 0.115F), width * 0.21F);
    draw_pip(paint, suit, rect.point(0.15F, 0.255F), width * 0.125F, ink);
    transform(paint, first, rect.centre(), {1, 1}, angle);
  }
  if (card.rank() < kJack) {
    draw_pips(paint, card, rect.inset(width * 0.355F, rect.height() * 0.26F), ink);
  } else if (card.rank() == kAce) {
    draw_pip(paint, suit, rect.centre(), width * 0.48F, ink);
  } else {
    const Rect frame = rect.inset(width * 0.27F, rect.height() * 0.2F);
    paint.AddRectFilled(frame.min, frame.max, faded(rgb(0xe0a526), 0.2F), 3);
    paint.AddRect(frame.min, frame.max, faded(ink, 0.45F), 3);
    draw_rank(frame.point(0.5F, 0.33F), width * 0.36F);
    draw_pip(paint, suit, frame.point(0.5F, 0.76F), width * 0.22F, ink);
  }
}

void draw_back(ImDrawList& paint, const Rect& rect, Color color) {
  const Rect panel = rect.inset(std::max(2.0F, rect.width() * 0.055F));
  paint.AddRectFilled(panel.min, panel.max, color, rounding_of(rect) * 0.6F);
  constexpr int kColumns = 4;
  constexpr int kRows = 5;
  const Rect field = panel.inset(rect.width() * 0.07F);
  const ImVec2 half = field.size() / ImVec2(2 * kColumns, 2 * kRows);
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kColumns; ++column) {
      const ImVec2 at = field.point((column + 0.5F) / kColumns, (row + 0.5F) / kRows);
      paint.AddQuadFilled(at - ImVec2(0, half.y), at + ImVec2(half.x, 0), at + ImVec2(0, half.y),
                          at - ImVec2(half.x, 0), faded(kPaper, 0.17F));
    }
  }
}

void draw_shadow(ImDrawList& paint, const Rect& rect, float lift) {
  constexpr int kLayers = 3;
  const ImVec2 drop{0, rect.width() * (0.02F + 0.1F * lift)};
  for (int layer = 0; layer < kLayers; ++layer) {
    const float spread = layer * (0.8F + 2 * lift);
    const Rect shade = rect.inset(-spread);
    paint.AddRectFilled(shade.min + drop, shade.max + drop, faded(rgb(0), 0.09F),
                        rounding_of(rect) + spread);
  }
}

}  // namespace

void draw_playing_card(Ui& ui, Card card, const Pose& pose) {
  ImDrawList& paint = ui.paint();
  const int first = paint.VtxBuffer.Size;
  const Rect rect = pose.rect();
  const float rounding = rounding_of(rect);
  draw_shadow(paint, rect, pose.lift);
  if (pose.outline != 0) {
    constexpr float kOutline = 3;
    const Rect ring = rect.inset(-kOutline);
    paint.AddRectFilled(ring.min, ring.max, pose.outline, rounding + kOutline);
  }
  paint.AddRectFilled(rect.min, rect.max, kPaper, rounding);
  if (pose.face_up < 0.5F) {
    draw_back(paint, rect, pose.back);
  } else {
    draw_face(ui, card, rect);
  }
  if (pose.dimmed > 0) {
    paint.AddRectFilled(rect.min, rect.max, faded(felt_color(ui.theme), pose.dimmed), rounding);
  }
  const float scale = 1 + 0.08F * pose.lift;
  transform(paint, first, pose.centre, {scale * std::abs(std::cos(pose.face_up * kPi)), scale},
            pose.angle);
}

void draw_card_place(Ui& ui, const Rect& rect) {
  ui.paint().AddRectFilled(rect.min, rect.max, faded(rgb(0), 0.13F), rounding_of(rect));
  ui.paint().AddRect(rect.min, rect.max, faded(kChalk, 0.16F), rounding_of(rect));
}

}  // namespace plyground::web::speed_view
