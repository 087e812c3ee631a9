#include "web/views/territory/line/line_marks.h"

#include <limits>

#include "plyground/territory/phrases.h"
#include "web/ui/text.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kSmallestNumberedCell = 13;

/// One action of a line, placed on the board.
struct Deed {
  int mason;
  int turn;
  Action action;
  Cell from;
  Cell target;
};

std::vector<Deed> deeds_to_come(const TeamLine& line) {
  std::vector<Deed> deeds;
  for (int mason = 0; mason < std::ssize(line.masons); ++mason) {
    Cell cell = line.masons[mason];
    for (int turn = 0; turn < std::ssize(line.turns); ++turn) {
      const Action action = line.turns[turn][mason];
      if (action.type == ActionType::kStay) continue;
      const Cell target = neighbour(cell, action.direction);
      if (turn >= line.played) deeds.push_back({mason, turn + 1, action, cell, target});
      if (action.type == ActionType::kMove) cell = target;
    }
  }
  return deeds;
}

void draw_number(Ui& ui, const BoardGeometry& board, ImVec2 centre, int turn, Color color) {
  if (board.cell_size < kSmallestNumberedCell) return;
  const float size = std::clamp(std::round(board.cell_size * 0.3F), 7.0F, 13.0F);
  draw_text(ui, centre, std::to_string(turn),
            {.size = size, .bold = true, .color = color, .anchor = {0.5F, 0.5F}});
}

/// A step is a line to a numbered disc; work is a thinner spur to a numbered ghost or cross.
void draw_link(Ui& ui, const BoardGeometry& board, const Deed& deed, Color color) {
  const bool moves = deed.action.type == ActionType::kMove;
  const ImVec2 from = board.centre(deed.from);
  const ImVec2 to = board.centre(deed.target);
  const float length = std::hypot(to.x - from.x, to.y - from.y) / board.cell_size;
  const std::array ends{lerp(from, to, 0.22F / length), lerp(from, to, moves ? 1 : 0.66F)};
  const float thickness = std::clamp(board.cell_size * 0.07F, 1.5F, 3.0F);
  ui.paint().AddPolyline(ends.data(), 2, moves ? color : faded(color, 0.6F), 0,
                         moves ? thickness : thickness / 2);
}

void draw_work(Ui& ui, const BoardGeometry& board, const Deed& deed, Color color) {
  Marks marks(ui, board);
  if (deed.action.type == ActionType::kBuild) {
    const Rect ghost = board.cell_rect(deed.target).inset(board.cell_size * 0.14F);
    ui.paint().AddRectFilled(ghost.min, ghost.max,
                             faded(mix(ui.theme.surface, color, 0.16F), 0.9F));
    marks.planned_wall(deed.target, color);
  } else {
    marks.cross(deed.target, color);
  }
}

}  // namespace

Bitboard draw_routes(Ui& ui, const BoardGeometry& board, const TeamLine& line) {
  const Color color = ui.theme.player[line.team];
  const std::vector<Deed> deeds = deeds_to_come(line);
  Bitboard trodden;
  Bitboard built;
  for (const Cell mason : line.masons) trodden.insert(mason);
  for (const Deed& deed : deeds) {
    if (deed.action.type == ActionType::kMove) trodden.insert(deed.target);
    if (deed.action.type == ActionType::kBuild) built.insert(deed.target);
  }
  for (const Deed& deed : deeds) {
    const ActionType type = deed.action.type;
    if (type == ActionType::kBuild && trodden.contains(deed.target)) {
      Marks(ui, board).planned_wall(deed.target, color);
    } else if (type == ActionType::kBuild ||
               (type == ActionType::kDemolish && !built.contains(deed.target))) {
      draw_work(ui, board, deed, color);
    }
  }
  for (const Deed& deed : deeds) draw_link(ui, board, deed, color);

  const std::optional<Cell> pointed = pointed_cell(ui, board);
  std::optional<Message> story;
  for (const Deed& deed : deeds) {
    const ImVec2 centre = board.centre(deed.target);
    if (deed.action.type == ActionType::kMove) {
      ui.paint().AddCircleFilled(centre, board.cell_size * 0.22F, color);
      draw_number(ui, board, centre, deed.turn, ui.theme.on_accent);
    } else if (deed.action.type == ActionType::kBuild && !trodden.contains(deed.target)) {
      draw_number(ui, board, centre, deed.turn, color);
    } else if (board.cell_size >= kSmallestNumberedCell &&
               (deed.action.type == ActionType::kBuild || !built.contains(deed.target))) {
      Marks(ui, board).badge(deed.target, std::to_string(deed.turn), color);
    }
    if (pointed != deed.target) continue;
    const Message sentence{"plan:deed", deed.turn, mason_name(line.team, deed.mason),
                           action_name(deed.action)};
    story = story ? Message("ui:two_lines", *story, sentence) : sentence;
  }
  if (story) ui.explain(board.cell_rect(*pointed), *story);
  return trodden | built;
}

void draw_area(Ui& ui, const BoardGeometry& board, const Bitboard& area, Color color) {
  Marks marks(ui, board);
  marks.fill(area, faded(color, 0.2F));
  marks.outline(area, faded(color, 0.75F));
}

void draw_threatened_area(Ui& ui, const BoardGeometry& board, const Bitboard& area, Color color) {
  constexpr std::array<std::array<ImVec2, 2>, 3> kStrokes{
      {{{{0, 0.5F}, {0.5F, 0}}}, {{{0, 1}, {1, 0}}}, {{{0.5F, 1}, {1, 0.5F}}}}};
  area.for_each([&](Cell cell) {
    const Rect rect = board.cell_rect(cell);
    for (const auto& [from, to] : kStrokes) {
      ui.paint().AddLine(rect.point(from.x, from.y), rect.point(to.x, to.y), faded(color, 0.45F),
                         1.5F);
    }
  });
  Marks(ui, board).outline(area, faded(color, 0.75F));
}

void label_area(Ui& ui, const BoardGeometry& board, const Bitboard& cells, const Bitboard& busy,
                const std::string& text, Color color) {
  if (cells.empty()) return;
  ImVec2 middle;
  cells.for_each([&](Cell cell) { middle += board.centre(cell); });
  middle /= static_cast<float>(cells.count());
  ImVec2 place;
  float nearest = std::numeric_limits<float>::max();
  ((cells - busy).empty() ? cells : cells - busy).for_each([&](Cell cell) {
    const ImVec2 way = board.centre(cell) - middle;
    if (std::hypot(way.x, way.y) >= nearest) return;
    nearest = std::hypot(way.x, way.y);
    place = board.centre(cell);
  });
  const TextStyle style{.size = std::clamp(std::round(board.cell_size * 0.36F), 10.0F, 14.0F),
                        .bold = true,
                        .color = ui.theme.on_accent,
                        .anchor = {0.5F, 0.5F}};
  const Rect chip = Rect::around(place, text_size(ui, text, style) + ImVec2(10, 5));
  const Rect edge = chip.inset(-1.5F);
  ui.paint().AddRectFilled(edge.min, edge.max, ui.theme.surface, edge.height() / 2);
  ui.paint().AddRectFilled(chip.min, chip.max, color, chip.height() / 2);
  draw_text(ui, place, text, style);
}

std::optional<Cell> pointed_cell(const Ui& ui, const BoardGeometry& board) {
  if (board.key_cursor) return board.key_cursor;
  return ui.pointing_at(board.rect) ? board.cell_at(ImGui::GetIO().MousePos) : std::nullopt;
}

}  // namespace plyground::web
