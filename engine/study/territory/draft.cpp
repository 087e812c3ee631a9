#include "plyground/study/territory/draft.h"

#include <algorithm>

#include "plyground/territory/rules.h"

namespace plyground::study {

using namespace territory;

namespace {

/// The cells that have the paint. Not for the eraser.
auto& layer(auto& draft, Paint paint, Team team) {
  if (paint == Paint::kPond) return draft.field.ponds;
  if (paint == Paint::kCastle) return draft.field.castles;
  if (paint == Paint::kMason) return draft.masons[team];
  return paint == Paint::kWall ? draft.walls[team] : draft.territory[team];
}

void keep_only(Draft& draft, const Bitboard& cells) {
  draft.field.ponds &= cells;
  draft.field.castles &= cells;
  for (const Team team : kTeams) {
    draft.masons[team] &= cells;
    draft.walls[team] &= cells;
    draft.territory[team] &= cells;
  }
}

void paint_one(Draft& draft, Paint paint, Team team, Cell cell, bool add) {
  if (paint == Paint::kEraser) {
    Bitboard others = draft.field.cells();
    others.erase(cell);
    return keep_only(draft, others);
  }
  if (!add) return layer(draft, paint, team).erase(cell);
  // A cell has one terrain, one mason and one wall, but may be territory of both teams.
  if (paint == Paint::kPond) draft.field.castles.erase(cell);
  if (paint == Paint::kCastle) draft.field.ponds.erase(cell);
  if (paint == Paint::kMason || paint == Paint::kWall) layer(draft, paint, other(team)).erase(cell);
  layer(draft, paint, team).insert(cell);
}

}  // namespace

Draft draft_of(const Match& match, const Position& position) {
  const int turns_left = match.turn_limit - position.turn;
  Draft draft{.field = match.field,
              .walls = position.walls,
              .territory = position.territory,
              .turn_limit = turns_left > 0 ? turns_left : match.turn_limit,
              .first = position.mover};
  for (const Team team : kTeams) {
    for (const Cell mason : position.masons_of(team)) draft.masons[team].insert(mason);
  }
  return draft;
}

bool is_painted(const Draft& draft, const Brush& brush, Cell cell) {
  return brush.paint != Paint::kEraser && layer(draft, brush.paint, brush.team).contains(cell);
}

std::optional<Cell> mirrored(const Draft& draft, Mirror mirror, Cell cell) {
  const Cell opposite{draft.field.width - 1 - cell.x, draft.field.height - 1 - cell.y};
  const std::array<Cell, kMirrors> images{
      {cell, opposite, {opposite.x, cell.y}, {cell.x, opposite.y}, {cell.y, cell.x}}};
  const Cell image = images[static_cast<int>(mirror)];
  if (image == cell || !draft.field.contains(image)) return std::nullopt;
  return image;
}

void paint(Draft& draft, const Brush& brush, Cell cell, bool add) {
  paint_one(draft, brush.paint, brush.team, cell, add);
  if (const std::optional<Cell> image = mirrored(draft, brush.mirror, cell)) {
    paint_one(draft, brush.paint, other(brush.team), *image, add);
  }
}

void resize(Draft& draft, int width, int height) {
  draft.field.width = std::clamp(width, kMinSide, kMaxSide);
  draft.field.height = std::clamp(height, kMinSide, kMaxSide);
  keep_only(draft, draft.field.cells());
}

std::vector<Problem> find_problems(const Draft& draft) {
  const int first = draft.masons[0].count();
  const int second = draft.masons[1].count();
  if (first != second) return {{{"board:uneven_masons", first, second}}};
  if (first < 1 || first > kMaxMasons) return {{{"board:mason_count", first, kMaxMasons}}};
  return territory::find_problems(to_match(draft));
}

Match to_match(const Draft& draft) {
  Match match{draft.field, {.walls = draft.walls, .territory = draft.territory}, draft.turn_limit};
  Position& start = match.start;
  start.mover = draft.first;
  start.mason_count = std::min({draft.masons[0].count(), draft.masons[1].count(), kMaxMasons});
  for (const Team team : kTeams) {
    int placed = 0;
    draft.masons[team].for_each([&](Cell cell) {
      if (placed < start.mason_count) start.masons[team][placed++] = cell;
    });
  }
  settle(match.field, start);
  return match;
}

}  // namespace plyground::study
