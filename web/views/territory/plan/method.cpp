#include "web/views/territory/plan/method.h"

namespace plyground::web {

using namespace territory;

Method::Method(const PlanQuestion& asked)
    : question(asked),
      gains(asked.field, asked.position, *asked.extras),
      terminals(asked.field, asked.position.walls[asked.position.mover], gains),
      group_sizes(terminals.group_count()) {
  for_each_terminal([&](Terminal terminal) { ++group_sizes[terminals.group(terminal)]; });
  int merged = 0;
  for (const int size : group_sizes) group_colors.push_back(size > 1 ? merged++ : 0);
}

Color Method::color_of(const Ui& ui, Terminal terminal) const {
  if (group_size(terminal) == 1) return faded(ui.theme.muted, 0.6F);
  return distinct_color(ui, group_colors[terminals.group(terminal)]);
}

Color distinct_color(const Ui& ui, int index) {
  constexpr std::array kColors{rgb(0x0b8f7a), rgb(0xc26a00), rgb(0x8a4fd6), rgb(0x5c8a00),
                               rgb(0xcf3a94), rgb(0x0a86ad), rgb(0x8c6239)};
  const Color color = kColors[index % kColors.size()];
  return ui.theme.dark ? mix(color, ui.theme.text, 0.35F) : color;
}

void draw_way(Ui& ui, const BoardGeometry& board, std::span<const Terminal> way, Color color,
              float thickness) {
  for (const Terminal terminal : way) ui.paint().PathLineTo(point_of(board, terminal));
  ui.paint().PathStroke(color, 0, thickness);
}

void draw_arrowhead(Ui& ui, ImVec2 from, ImVec2 tip, float length, Color color) {
  const ImVec2 way = tip - from;
  const ImVec2 back = way * (-length / std::hypot(way.x, way.y));
  const ImVec2 across = ImVec2(back.y, -back.x) * 0.55F;
  ui.paint().AddTriangleFilled(tip, tip + back + across, tip + back - across, color);
}

}  // namespace plyground::web
