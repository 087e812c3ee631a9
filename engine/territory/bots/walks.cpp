#include "plyground/territory/bots/walks.h"

#include <utility>

namespace plyground::territory {
namespace {

static_assert(kMaxMasons <= Chart::kLanes);

std::shared_ptr<Terrain> terrain_of(Atlas& atlas, const Position& position, Team team,
                                    const Bitboard& shunned) {
  const Bitboard& opposing_walls = position.walls[other(team)];
  const Bitboard own = mason_cells(position, team);
  const Bitboard barred =
      atlas.field().ponds | mason_cells(position, other(team)) | (shunned & opposing_walls);
  const Bitboard ground = (atlas.field().cells() - barred) | own;
  const Bitboard walled = (ground & opposing_walls) - own;
  return atlas.find(ground - walled, walled);
}

std::shared_ptr<Terrain> terrain_of(const Field& field, const Position& position, Team team) {
  Atlas atlas(field);
  return terrain_of(atlas, position, team, {});
}

}  // namespace

Bitboard mason_cells(const Position& position, Team team) {
  Bitboard cells;
  for (const Cell mason : position.masons_of(team)) cells.insert(mason);
  return cells;
}

Walks::Walks(Atlas& atlas, const Position& position, Team team, const Bitboard& shunned)
    : Walks(terrain_of(atlas, position, team, shunned), position, team) {}

Walks::Walks(const Field& field, const Position& position, Team team)
    : Walks(terrain_of(field, position, team), position, team) {}

Walks::Walks(std::shared_ptr<Terrain> terrain, const Position& position, Team team)
    : position_(position),
      team_(team),
      terrain_(std::move(terrain)),
      mason_walks_(chart_masons()),
      mason_gaps_(mason_walks_.beside(terrain_->steps())) {}

Chart Walks::chart_masons() const {
  Chart chart = terrain_->blank();
  // The start is marked last, so that a team-mate's cell beside it can take a turn longer.
  for (int index = 0; index < mason_count(); ++index) {
    for (const Direction way : kAllDirections) {
      const Cell next = neighbour(mason(index), way);
      if (open().contains(next)) {
        chart.mark(index, next, position_.has_mason(team_, next) ? 2 : 1);
      } else if (walled().contains(next) && is_side(way)) {
        chart.mark(index, next, 2);
      }
    }
  }
  chart.spread(terrain_->steps());
  for (int index = 0; index < mason_count(); ++index) chart.mark(index, mason(index), 0);
  return chart;
}

}  // namespace plyground::territory
