#include "web/views/territory/plan/terminal_layers.h"

#include "plyground/territory/phrases.h"
#include "web/views/territory/board/marks.h"
#include "web/views/territory/line/line_marks.h"
#include "web/views/territory/plan/cell_values.h"

namespace plyground::web {

using namespace territory;

namespace {

std::optional<Terminal> pointed_terminal(const Ui& ui, const BoardGeometry& board) {
  if (board.key_cursor) return board.key_cursor;
  if (!pointed_cell(ui, board)) return std::nullopt;
  const ImVec2 place = (ImGui::GetIO().MousePos - board.rect.min) / board.cell_size;
  return Terminal(static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y)));
}

Rect rect_of(const BoardGeometry& board, Terminal terminal) {
  return Rect::around(point_of(board, terminal), {board.cell_size, board.cell_size});
}

float dot_radius(const BoardGeometry& board) {
  return std::clamp(board.cell_size * 0.13F, 2.0F, 6.0F);
}

Message reason_for_gain(const Method& method, Cell cell) {
  const Position& position = method.question.position;
  const Team us = position.mover;
  if (position.walls[us].contains(cell)) return "plan:w_own_wall";
  if (position.enclosed[us].contains(cell)) return "plan:w_enclosed";
  const int points = planner::territory_points(method.question.field, cell);
  const int own = position.territory[us].contains(cell) ? 0 : points;
  const int extra = method.gains.painted(cell);
  const int gain = method.gains.cell(cell);
  return {"plan:w_parts", gain, own, gain - own - extra, extra};
}

void ring_representative(Ui& ui, const BoardGeometry& board, const Method& method,
                         Terminal member) {
  const Terminal chief = method.terminals.representative(method.terminals.group(member));
  ui.paint().AddCircle(point_of(board, chief), dot_radius(board) * 1.9F, method.color_of(ui, chief),
                       0, 1.5F);
}

}  // namespace

void draw_terminal(Ui& ui, const BoardGeometry& board, const Method& method, Terminal terminal) {
  const ImVec2 point = point_of(board, terminal);
  const Color color = method.color_of(ui, terminal);
  if (method.group_size(terminal) > 1) {
    ui.paint().AddCircleFilled(point, dot_radius(board), color);
  } else {
    const ImVec2 half = ImVec2(0.35F, 0.35F) * dot_radius(board);
    ui.paint().AddRectFilled(point - half, point + half, color);
  }
}

void draw_gains_layer(Ui& ui, const BoardGeometry& board, const Method& method) {
  draw_cell_values(ui, board, method.question.field,
                   [&](Cell cell) { return method.gains.cell(cell); });
  if (const auto cell = pointed_cell(ui, board)) {
    ui.explain(board.cell_rect(*cell), reason_for_gain(method, *cell));
  }
}

void draw_sums_layer(Ui& ui, const BoardGeometry& board, const Method& method) {
  const auto right_side = [](Cell cell) { return neighbour(cell, Direction::kRight); };
  draw_cell_values(ui, board, method.question.field,
                   [&](Cell cell) { return method.gains.prefix(right_side(cell)); });
  const std::optional<Cell> cell = pointed_cell(ui, board);
  if (!cell) return;
  Bitboard summed;
  for (int x = 0; x <= cell->x; ++x) summed.insert({x, cell->y});
  Marks(ui, board).outline(summed, ui.theme.accent);
  const std::array side{right_side(*cell), neighbour(*cell, Direction::kDownRight)};
  draw_way(ui, board, side, ui.theme.accent, dot_radius(board) * 0.8F);
  draw_arrowhead(ui, point_of(board, side[0]), point_of(board, side[1]) + ImVec2(0, 4),
                 dot_radius(board) * 2.5F, ui.theme.accent);
  ui.explain(board.cell_rect(*cell), {"plan:sum_tip", cell->x + 1, method.gains.prefix(side[0])});
}

void draw_groups_layer(Ui& ui, const BoardGeometry& board, const Method& method) {
  const Position& position = method.question.position;
  position.walls[position.mover].for_each([&](Cell wall) {
    const Rect rect = board.cell_rect(wall);
    ui.paint().AddRectFilled(rect.min, rect.max, faded(method.color_of(ui, wall), 0.3F));
  });
  method.for_each_terminal([&](Terminal terminal) {
    draw_terminal(ui, board, method, terminal);
    if (method.group_size(terminal) > 1 &&
        method.terminals.representative(method.terminals.group(terminal)) == terminal) {
      ring_representative(ui, board, method, terminal);
    }
  });
  if (const auto terminal = pointed_terminal(ui, board)) {
    const int size = method.group_size(*terminal);
    ui.explain(rect_of(board, *terminal),
               size > 1 ? Message("plan:group_tip", cell_name(*terminal), size)
                        : Message("plan:lone_tip", cell_name(*terminal)));
  }
}

void draw_links_layer(Ui& ui, const BoardGeometry& board, const Method& method) {
  const planner::Terminals& terminals = method.terminals;
  const std::optional<Terminal> pointed = pointed_terminal(ui, board);
  if (pointed && method.group_size(*pointed) > 1) {
    const Terminal chief = terminals.representative(terminals.group(*pointed));
    draw_way(ui, board, terminals.way(*pointed, chief), method.color_of(ui, chief),
             dot_radius(board));
    ui.explain(rect_of(board, *pointed), {"plan:link_tip", cell_name(*pointed), cell_name(chief),
                                          terminals.to_representative(*pointed)});
  } else if (pointed) {
    ui.explain(rect_of(board, *pointed), {"plan:lone_tip", cell_name(*pointed)});
  }
  method.for_each_terminal([&](Terminal terminal) {
    if (method.group_size(terminal) == 1) return;
    const Color color = method.color_of(ui, terminal);
    const bool is_chief = terminals.representative(terminals.group(terminal)) == terminal;
    const Rect label =
        Rect::around(point_of(board, terminal), ImVec2(0.9F, 0.46F) * board.cell_size);
    ui.paint().AddRectFilled(label.min, label.max,
                             is_chief ? color : mix(ui.theme.surface, color, 0.18F),
                             label.height() / 3);
    draw_value(ui, board, label.centre(), terminals.to_representative(terminal),
               is_chief ? ui.theme.surface : ui.theme.text);
  });
}

}  // namespace plyground::web
