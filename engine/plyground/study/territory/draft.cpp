#include "plyground/study/territory/draft.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "plyground/territory/rules.h"
#include "plyground/territory/search/shapes.h"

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

void paint_one(Draft& draft, Paint paint, Team team, Cell cell, bool add) {
  if (paint == Paint::kEraser) {
    for (Bitboard* cells : layers_of(draft)) cells->erase(cell);
    return;
  }
  if (!add) return layer(draft, paint, team).erase(cell);
  // A cell has one terrain, one mason and one wall, but may be territory of both teams.
  if (paint == Paint::kPond) draft.field.castles.erase(cell);
  if (paint == Paint::kCastle) draft.field.ponds.erase(cell);
  if (paint == Paint::kMason || paint == Paint::kWall) layer(draft, paint, other(team)).erase(cell);
  layer(draft, paint, team).insert(cell);
}

Bitboard masons_on_field(const Draft& draft, Team team) {
  return draft.masons[team] & draft.field.cells();
}

std::optional<Cell> last_cell(const Bitboard& cells) {
  std::optional<Cell> last;
  cells.for_each([&](Cell cell) { last = cell; });
  return last;
}

Bitboard empty_cells(const Draft& draft) {
  return draft.field.cells() - draft.field.ponds - draft.field.castles - draft.masons[0] -
         draft.masons[1] - draft.walls[0] - draft.walls[1];
}

/// Steps from a cell to the nearest mason, or off the field.
int clearance(const Draft& draft, Cell cell) {
  int steps =
      std::min({cell.x + 1, cell.y + 1, draft.field.width - cell.x, draft.field.height - cell.y});
  (draft.masons[0] | draft.masons[1]).for_each([&](Cell mason) {
    steps = std::min(steps, steps_between(mason, cell));
  });
  return steps;
}

/// Preferably after the team's last mason, so that the others keep their numbers and one mason
/// fewer takes this one back; then with an empty image; then in the open.
std::optional<Cell> place_for_mason(const Draft& draft, Team team) {
  const Bitboard empty = empty_cells(draft);
  const Cell last = last_cell(masons_on_field(draft, team)).value_or(Cell{0, -1});
  std::optional<Cell> best;
  std::tuple<bool, bool, int> best_merit;
  empty.for_each([&](Cell cell) {
    const std::optional<Cell> image = mirrored(draft, Mirror::kHalfTurn, cell);
    const std::tuple merit(std::pair(cell.y, cell.x) > std::pair(last.y, last.x),
                           image && empty.contains(*image), clearance(draft, cell));
    if (best && merit <= best_merit) return;
    best = cell;
    best_merit = merit;
  });
  return best;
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

bool same_paint(const Draft& first, const Draft& second) {
  return std::ranges::equal(layers_of(first), layers_of(second),
                            [](const Bitboard* a, const Bitboard* b) { return *a == *b; });
}

Draft cropped(Draft draft) {
  for (Bitboard* cells : layers_of(draft)) *cells &= draft.field.cells();
  return draft;
}

void set_mason_count(Draft& draft, int count) {
  const auto surplus = [&](Team team) { return masons_on_field(draft, team).count() - count; };
  for (const Team team : kTeams) {
    while (surplus(team) > 0) {
      const Cell cell = *last_cell(masons_on_field(draft, team));
      draft.masons[team].erase(cell);
      const std::optional<Cell> image = mirrored(draft, Mirror::kHalfTurn, cell);
      if (image && surplus(other(team)) > 0) draft.masons[other(team)].erase(*image);
    }
    while (surplus(team) < 0) {
      const std::optional<Cell> cell = place_for_mason(draft, team);
      if (!cell) return;
      draft.masons[team].insert(*cell);
      const std::optional<Cell> image = mirrored(draft, Mirror::kHalfTurn, *cell);
      if (image && surplus(other(team)) < 0 && empty_cells(draft).contains(*image)) {
        draft.masons[other(team)].insert(*image);
      }
    }
  }
}

std::vector<Problem> find_problems(const Draft& draft) {
  const int first = masons_on_field(draft, 0).count();
  const int second = masons_on_field(draft, 1).count();
  if (first != second) return {{{"board:uneven_masons", first, second}}};
  if (first < 1 || first > kMaxMasons) return {{{"board:mason_count", first, kMaxMasons}}};
  return territory::find_problems(to_match(draft));
}

Match to_match(const Draft& draft) {
  const Draft seen = cropped(draft);
  Match match{seen.field, {.walls = seen.walls, .territory = seen.territory}, seen.turn_limit};
  Position& start = match.start;
  start.mover = seen.first;
  start.mason_count = std::min({seen.masons[0].count(), seen.masons[1].count(), kMaxMasons});
  for (const Team team : kTeams) {
    int placed = 0;
    seen.masons[team].for_each([&](Cell cell) {
      if (placed < start.mason_count) start.masons[team][placed++] = cell;
    });
  }
  settle(match.field, start);
  return match;
}

}  // namespace plyground::study
