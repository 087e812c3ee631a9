#include "plyground/territory/planner/appraisal.h"

#include "plyground/territory/enclosure.h"

namespace plyground::territory::planner {
namespace {

Bitboard difference(const Bitboard& a, const Bitboard& b) { return (a - b) | (b - a); }

}  // namespace

Appraisal::Appraisal(const Site& site) {
  const Team us = site.position.mover;
  walls_ = {site.position.walls[us], site.position.walls[other(us)]};
  enclosed_ = {site.position.enclosed[us], site.position.enclosed[other(us)]};
}

Appraisal Appraisal::after(const Schedule& schedule) const {
  const Site& site = schedule.site();
  Appraisal next = *this;
  Bitboard changed;
  for (const int side : {0, 1}) {
    if (schedule.walls()[side] == walls_[side]) continue;
    next.change_walls(site.field, side, schedule.walls()[side]);
    changed |= difference(walls_[side], next.walls_[side]);
    changed |= difference(enclosed_[side], next.enclosed_[side]);
  }
  changed.for_each(
      [&](Cell cell) { next.board_points_ += next.points_of(site, cell) - points_of(site, cell); });

  next.timed_points_ = schedule.timed_gain();
  next.busy_turns_ = 0;
  for (const Route& route : schedule.routes()) next.busy_turns_ += route.busy_turns();
  return next;
}

void Appraisal::change_walls(const Field& field, int side, const Bitboard& walls) {
  Bitboard& own = walls_[side];
  Bitboard& inside = enclosed_[side];
  // Most changes neither close nor open a ring, which a look at their neighbours shows.
  bool needs_flood = false;
  (walls - own).for_each([&](Cell cell) {
    needs_flood = needs_flood || may_close_ring(own, cell);
    own.insert(cell);
    inside.erase(cell);
  });
  (own - walls).for_each([&](Cell cell) {
    int walled = 0;
    int enclosed = 0;
    for (const Direction direction : kSideDirections) {
      walled += own.contains(neighbour(cell, direction)) ? 1 : 0;
      enclosed += inside.contains(neighbour(cell, direction)) ? 1 : 0;
    }
    own.erase(cell);
    if (walled + enclosed == std::ssize(kSideDirections)) {
      inside.insert(cell);
    } else if (enclosed > 0) {
      needs_flood = true;
    }
  });
  if (needs_flood) inside = enclosed_by(field, own);
}

int Appraisal::points_of(const Site& site, Cell cell) const {
  const auto lead_in = [cell](const Bitboard& ours, const Bitboard& theirs) {
    return static_cast<int>(ours.contains(cell)) - static_cast<int>(theirs.contains(cell));
  };
  const Team us = site.position.mover;
  const int walls = lead_in(walls_[0], walls_[1]);
  int territory = lead_in(enclosed_[0], enclosed_[1]);
  if (walls == 0 && !enclosed_[0].contains(cell) && !enclosed_[1].contains(cell)) {
    territory = lead_in(site.position.territory[us], site.position.territory[other(us)]);
  }
  return walls * site.field.bonus.wall + territory * territory_points(site.field, cell) +
         (enclosed_[0].contains(cell) ? site.gains.painted(cell) : 0);
}

}  // namespace plyground::territory::planner
