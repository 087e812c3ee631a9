#include "web/views/territory/engine/engine_marks.h"

#include <cmath>

#include "plyground/territory/rules.h"
#include "web/views/territory/engine/engine_run.h"
#include "web/views/territory/line/line_marks.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr int kLeastPercentShown = 15;
constexpr int kTurnsOfRoutes = 6;

bool shows_land(const Scene& scene) {
  // The planner tints areas of its own.
  return scene.engine->active() && scene.study.engine.shows_land &&
         scene.study.tab != study::TerritoryTab::kPlan;
}

void draw_expected_cell(Ui& ui, const Rect& rect, Team team, float chance, float offset) {
  const Color color = ui.theme.player[team];
  ui.paint().AddRectFilled(rect.min, rect.max, faded(color, 0.16F * chance));
  const float radius = rect.width() * (offset == 0 ? 0.24F : 0.17F) * std::sqrt(chance);
  const ImVec2 at = rect.point(0.5F + offset, 0.5F + offset);
  const Color ink = faded(color, 0.25F + 0.35F * chance);
  if (team == 0) {
    const Rect square = Rect::around(at, ImVec2(radius, radius) * 1.45F);
    ui.paint().AddRectFilled(square.min, square.max, ink);
  } else {
    ui.paint().AddNgonFilled(at, radius, ink, 4);
  }
}

}  // namespace

void draw_expected_land(const Scene& scene, const BoardGeometry& board, const Position& shown) {
  const Evaluation* const evaluation = shows_land(scene) ? scene.engine->latest(scene) : nullptr;
  if (evaluation == nullptr || evaluation->lines.empty() || !study::can_play(scene.study)) return;
  Bitboard cells = scene.field().cells();
  for (const Team team : kTeams) {
    for (const Cell mason : shown.masons_of(team)) cells.erase(mason);
  }
  cells.for_each([&](Cell cell) {
    std::array<int, 2> percents{};
    for (const Team team : kTeams) {
      const int percent = evaluation->ownership.territory_percent(team, cell);
      const bool is_news =
          !shown.territory[team].contains(cell) && !shown.walls[team].contains(cell);
      if (percent >= kLeastPercentShown && is_news) percents[team] = percent;
    }
    for (const Team team : kTeams) {
      if (percents[team] == 0) continue;
      const float offset = percents[other(team)] == 0 ? 0 : team == 0 ? -0.17F : 0.17F;
      draw_expected_cell(scene.ui, board.cell_rect(cell), team,
                         static_cast<float>(percents[team]) / 100, offset);
    }
  });
}

Message with_expected_owner(const Scene& scene, Cell cell, Message tip) {
  const Evaluation* const evaluation =
      shows_land(scene) ? scene.engine->find(scene.position()) : nullptr;
  if (evaluation == nullptr || evaluation->lines.empty()) return tip;
  for (const Team team : kTeams) {
    const int percent = evaluation->ownership.territory_percent(team, cell);
    if (percent == 0) continue;
    tip = {"ui:two_lines", tip, Message("engine:owner", shown_name(scene.record(), team), percent)};
  }
  return tip;
}

void draw_advice(Ui& ui, const BoardGeometry& board, Cell from, Action action) {
  if (action.type == ActionType::kStay) return;
  const ImVec2 target = board.centre(neighbour(from, action.direction));
  ui.paint().AddCircleFilled(target, board.cell_size * 0.4F, faded(ui.theme.good, 0.22F));
  Marks(ui, board).action(from, action, ui.theme.good);
}

void draw_engine_turn(const Scene& scene, const BoardGeometry& board) {
  const EngineRun& engine = *scene.engine;
  if (!engine.active()) return;
  const study::EngineSettings& settings = scene.study.engine;
  if (!settings.line.empty() && scene.study.tab == study::TerritoryTab::kMoves) {
    draw_line_ahead(scene, board, settings.line, settings.played);
    return;
  }
  const Position& position = scene.position();
  const Evaluation* const evaluation = engine.find(position);
  const int index = engine.pointed_line.value_or(0);
  if (evaluation == nullptr || index >= std::ssize(evaluation->lines)) return;
  const Orders& orders = evaluation->lines[index].turns.front();
  for (int mason = 0; mason < position.mason_count; ++mason) {
    // An order given by hand takes the arrow's place.
    if (scene.study.pending[mason] != Action{} || scene.study.staying[mason]) continue;
    draw_advice(scene.ui, board, position.masons[position.mover][mason], orders[mason]);
  }
}

Bitboard draw_line_ahead(const Scene& scene, const BoardGeometry& board,
                         std::span<const Orders> line, int played) {
  Position position = scene.position();
  std::array<std::array<Cell, kMaxMasons>, 2> starts = position.masons;
  std::array<std::vector<Orders>, 2> turns;
  for (int turn = 0; turn < std::min<int>(line.size(), played + kTurnsOfRoutes); ++turn) {
    const Team team = position.mover;
    Orders orders = line[turn];
    const Outcomes outcomes = play(scene.field(), position, orders);
    for (int mason = 0; mason < kMaxMasons; ++mason) {
      if (outcomes[mason] != Outcome::kSucceeded) orders[mason] = {};
    }
    if (turn < played) {
      starts = position.masons;
    } else {
      turns[team].push_back(orders);
    }
  }
  Bitboard busy;
  for (const Team team : {other(scene.position().mover), scene.position().mover}) {
    busy |= draw_routes(scene.ui, board,
                        {team, std::span(starts[team]).first(position.mason_count), turns[team]});
  }
  return busy;
}

}  // namespace plyground::web
