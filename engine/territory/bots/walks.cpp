#include "plyground/territory/bots/walks.h"

#include <algorithm>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory {

Bitboard mason_cells(const Position& position, Team team) {
  Bitboard cells;
  for (const Cell mason : position.masons_of(team)) cells.insert(mason);
  return cells;
}

Walks::Walks(const Field& field, const Position& position, Team team, const Bitboard& shunned)
    : position_(position), team_(team) {
  const Bitboard own = mason_cells(position, team);
  const Bitboard barred =
      field.ponds | mason_cells(position, other(team)) | (shunned & position.walls[other(team)]);
  const Bitboard ground = (field.cells() - barred) | own;
  walled_ = (ground & position.walls[other(team)]) - own;
  open_ = ground - walled_;

  field.cells().for_each([&](Cell cell) {
    auto& stands = stands_[spot_of(cell)];
    stands.fill(spot_of(cell));
    int found = 0;
    for (const Direction side : kSideDirections) {
      const Cell stand = neighbour(cell, side);
      if (ground.contains(stand)) std::fill(stands.begin() + found++, stands.end(), spot_of(stand));
    }
    if (found > 0) workable_.insert(cell);
  });
}

const Walks::Turns& Walks::make(int table) {
  const auto compute = [&] {
    if (table >= kMasonGaps) return to_any_stand(from_mason(table - kMasonGaps));
    if (table >= kGaps) return to_any_stand(from_any_stand(table - kGaps));
    if (table >= kMasonWalks) {
      return walk(mason(table - kMasonWalks), open_ - mason_cells(position_, team_));
    }
    return walk(cell_of(table), open_);
  };
  tables_[table] = std::make_unique<Turns>(compute());
  return *tables_[table];
}

Walks::Turns Walks::walk(Cell start, const Bitboard& first_steps) const {
  Turns turns;
  turns.fill(kNever);
  Bitboard reached;
  Bitboard before;  // what was reached a turn earlier, leaving time to demolish
  Bitboard frontier = only(start);
  for (int turn = 0; turn < kNever && !(frontier | before).empty(); ++turn) {
    frontier.for_each([&](Cell cell) { turns[spot_of(cell)] = static_cast<std::uint8_t>(turn); });
    reached |= frontier;
    const Bitboard next = (with_surroundings(reached) & (turn == 0 ? first_steps : open_)) |
                          (with_sides(before) & walled_);
    before = frontier;
    frontier = next - reached;
  }
  return turns;
}

Walks::Turns Walks::from_any_stand(Spot worked_on) {
  Turns least;
  least.fill(kNever);
  for (const Spot stand : stands(worked_on)) {
    const Turns& turns = from(stand);
    for (int spot = 0; spot < kSpots; ++spot) least[spot] = std::min(least[spot], turns[spot]);
  }
  return least;
}

Walks::Turns Walks::to_any_stand(const Turns& steps) const {
  Turns least;
  least.fill(kNever);
  workable_.for_each([&](Cell cell) {
    const auto [a, b, c, d] = stands(spot_of(cell));
    least[spot_of(cell)] = std::min(std::min(steps[a], steps[b]), std::min(steps[c], steps[d]));
  });
  return least;
}

}  // namespace plyground::territory
