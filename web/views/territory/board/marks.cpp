#include "web/views/territory/board/marks.h"

#include <array>

#include "web/ui/text.h"

namespace plyground::web {

using namespace territory;

namespace {

/// How far a pale edge stands out round an arrow, so that it shows on walls of its own colour.
constexpr float kHalo = 1.25F;
constexpr std::array<ImVec2, 4> kCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

ImVec2 heading_of(ImVec2 from, ImVec2 to) {
  const ImVec2 way = to - from;
  return way / std::max(std::hypot(way.x, way.y), 1e-3F);
}

/// Unlike AddLine, it does not shift the line by half a pixel.
void segment(ImDrawList& paint, ImVec2 from, ImVec2 to, Color color, float thickness) {
  const std::array ends{from, to};
  paint.AddPolyline(ends.data(), 2, color, 0, thickness);
}

}  // namespace

float Marks::stroke() const { return std::clamp(board_.cell_size * 0.07F, 1.5F, 3.5F); }

void Marks::fill(const Bitboard& cells, Color color) {
  cells.for_each([&](Cell cell) {
    const Rect rect = board_.cell_rect(cell);
    ui_.paint().AddRectFilled(rect.min, rect.max, color);
  });
}

void Marks::outline(const Bitboard& cells, Color color) {
  cells.for_each([&](Cell cell) {
    for (int side = 0; side < 4; ++side) {
      if (cells.contains(neighbour(cell, kSideDirections[side]))) continue;
      const auto corner = [&](int index) {
        return board_.centre(cell) + kCorners[index % 4] * board_.cell_size / 2;
      };
      segment(ui_.paint(), corner(side), corner(side + 1), color, stroke() * 0.7F);
    }
  });
}

void Marks::frame(Cell cell, Color color) {
  const Rect rect = board_.cell_rect(cell).inset(-0.5F);
  ui_.paint().AddRect(rect.min, rect.max, color, board_.cell_size * 0.14F, 0, stroke());
}

void Marks::planned_wall(Cell cell, Color color) {
  const float half = board_.cell_size * 0.36F;
  const float arm = half * 0.62F;
  for (const ImVec2 corner : kCorners) {
    const ImVec2 at = board_.centre(cell) + corner * half;
    const std::array points{at - ImVec2(corner.x * arm, 0), at, at - ImVec2(0, corner.y * arm)};
    ui_.paint().AddPolyline(points.data(), 3, color, 0, stroke());
  }
}

void Marks::cross(Cell cell, Color color) {
  const float arm = board_.cell_size * 0.22F;
  cross_at(board_.centre(cell), arm + kHalo / 2, ui_.theme.surface, stroke() + 2 * kHalo);
  cross_at(board_.centre(cell), arm, color, stroke());
}

void Marks::dot(Cell cell, Color color) {
  ui_.paint().AddCircleFilled(board_.centre(cell), board_.cell_size * 0.15F, color);
}

void Marks::badge(Cell cell, std::string_view text, Color color) {
  const float radius = std::clamp(std::round(board_.cell_size * 0.2F), 5.0F, 9.0F);
  const ImVec2 centre = board_.cell_rect(cell).point(0.86F, 0.14F);
  ui_.paint().AddCircleFilled(centre, radius + kHalo, ui_.theme.surface);
  ui_.paint().AddCircleFilled(centre, radius, color);
  draw_text(
      ui_, centre, text,
      {.size = radius * 1.4F, .bold = true, .color = ui_.theme.on_accent, .anchor = {0.5F, 0.5F}});
}

void Marks::trail(std::span<const Cell> cells, Color color) {
  constexpr int kDotsInAStep = 4;
  for (std::size_t step = 1; step < cells.size(); ++step) {
    const ImVec2 from = board_.centre(cells[step - 1]);
    const ImVec2 to = board_.centre(cells[step]);
    const bool last = step + 1 == cells.size();
    for (int dot = step == 1 ? 1 : 0; dot < kDotsInAStep - (last ? 1 : 0); ++dot) {
      const ImVec2 at = lerp(from, to, static_cast<float>(dot) / kDotsInAStep);
      ui_.paint().AddCircleFilled(at, stroke() * 0.85F, color);
    }
    if (last) arrowhead(lerp(from, to, 0.9F), heading_of(from, to), color, 0);
  }
}

void Marks::action(Cell from, Action action, Color color, float reach) {
  arrow(from, action, color, reach, false);
}

void Marks::arrow(Cell from, Action action, Color color, float reach, bool arrived) {
  if (action.direction == Direction::kNone || action.type == ActionType::kStay) return;
  const float size = board_.cell_size;
  const ImVec2 origin = board_.centre(from);
  const ImVec2 target = board_.centre(neighbour(from, action.direction));
  const ImVec2 heading = heading_of(origin, target);
  const bool moves = action.type == ActionType::kMove;
  // It keeps clear of the mason, at whichever end that is.
  const ImVec2 tail = origin + heading * size * (arrived ? -0.1F : 0.38F);
  const ImVec2 head = lerp(tail, arrived ? target - heading * size * 0.38F : target, reach);
  for (const float grown : {kHalo, 0.0F}) {
    const Color ink = grown > 0 ? faded(ui_.theme.surface, 0.85F) : color;
    const float thickness = stroke() + 2 * grown;
    const float arm = size * 0.13F;
    segment(ui_.paint(), tail, moves ? head - heading * arm : head, ink, thickness);
    if (moves) {
      arrowhead(head, heading, ink, grown);
    } else if (action.type == ActionType::kBuild) {
      const ImVec2 half{arm + grown, arm + grown};
      ui_.paint().AddRectFilled(head - half, head + half, ink, 1 + grown);
    } else {
      cross_at(head, arm * 1.3F + grown / 2, ink, thickness);
    }
  }
}

void Marks::orders(const Position& before, const Orders& orders, const Outcomes& outcomes,
                   float reach) {
  const Theme& theme = ui_.theme;
  const Color team = mix(theme.player[before.mover], theme.text, 0.2F);
  for (int mason = 0; mason < before.mason_count; ++mason) {
    const Cell from = before.masons[before.mover][mason];
    if (outcomes[mason] == Outcome::kSucceeded) {
      arrow(from, orders[mason], team, reach, orders[mason].type == ActionType::kMove);
      continue;
    }
    action(from, orders[mason], theme.muted, reach);
    badge(from, "!", theme.bad);
  }
}

void Marks::arrowhead(ImVec2 tip, ImVec2 heading, Color color, float grown) {
  const float length = std::clamp(board_.cell_size * 0.28F, 5.0F, 15.0F) + 3 * grown;
  const ImVec2 across = ImVec2(-heading.y, heading.x) * length * 0.55F;
  tip += heading * 2 * grown;
  const ImVec2 base = tip - heading * length;
  ui_.paint().AddTriangleFilled(tip, base + across, base - across, color);
}

void Marks::cross_at(ImVec2 centre, float arm, Color color, float thickness) {
  for (const ImVec2 corner : {kCorners[0], kCorners[1]}) {
    segment(ui_.paint(), centre + corner * arm, centre - corner * arm, color, thickness);
  }
}

}  // namespace plyground::web
