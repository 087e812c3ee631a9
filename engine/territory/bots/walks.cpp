#include "plyground/territory/bots/walks.h"

#include <algorithm>
#include <utility>

namespace plyground::territory {

Bitboard mason_cells(const Position& position, Team team) {
  Bitboard cells;
  for (const Cell mason : position.masons_of(team)) cells.insert(mason);
  return cells;
}

Walks::Walks(const Field& field, const Position& position, Team team, const Bitboard& shunned)
    : position_(position), team_(team), height_(field.height) {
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
  using Row = Bitboard::Row;
  Turns turns;
  turns.fill(kNever);
  turns[spot_of(start)] = 0;
  // An empty row above and below the field spares the loop its edge cases.
  std::array<Row, kMaxSide + 2> reached{};
  std::array<Row, kMaxSide + 2> earlier{};  // a turn ago, which leaves time to demolish
  reached[start.y + 1] = Row{1} << start.x;
  int progress = 0;  // the last turn that reached anything
  for (int turn = 1; turn < kNever && turn <= progress + 2; ++turn) {
    const Bitboard& open = turn == 1 ? first_steps : open_;
    const int top = std::max(0, start.y - turn);
    const int bottom = std::min(height_ - 1, start.y + turn);
    Row above = 0;
    Row earlier_above = 0;
    for (int y = top; y <= bottom; ++y) {
      const Row here = reached[y + 1];
      const Row earlier_here = std::exchange(earlier[y + 1], here);
      const Row column = std::exchange(above, here) | here | reached[y + 2];
      const Row sides = std::exchange(earlier_above, earlier_here) | earlier_here << 1 |
                        earlier_here >> 1 | earlier[y + 2];
      const Row steps = column | column << 1 | column >> 1;
      Row fresh = ((steps & open.rows[y]) | (sides & walled_.rows[y])) & ~here;
      reached[y + 1] |= fresh;
      for (; fresh != 0; fresh &= fresh - 1) {
        turns[spot_of({std::countr_zero(fresh), y})] = static_cast<std::uint8_t>(turn);
        progress = turn;
      }
    }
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
