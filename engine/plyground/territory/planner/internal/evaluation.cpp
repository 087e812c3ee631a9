#include "plyground/territory/planner/internal/evaluation.h"

#include <bit>
#include <utility>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/window.h"

namespace plyground::territory::planner {
namespace {

using Row = Bitboard::Row;

int lead_in(Row ours, Row theirs) {
  // One count does for both: the zeros of theirs are 32 less its ones.
  return std::popcount(std::uint64_t{ours} << kMaxSide | ~theirs) - kMaxSide;
}

/// A bit for each row in which two sets differ.
Row differing_rows(const Bitboard& a, const Bitboard& b) {
  // From a table, since 128-bit vectors cannot shift each lane by its own count.
  static constexpr auto kBits = [] {
    std::array<Row, kMaxSide> bits{};
    for (int y = 0; y < kMaxSide; ++y) bits[y] = Row{1} << y;
    return bits;
  }();
  Row rows = 0;
  for (int y = 0; y < kMaxSide; ++y) rows |= kBits[y] & -static_cast<Row>(a.rows[y] != b.rows[y]);
  return rows;
}

void for_each_bit(Row bits, auto visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace

Evaluation::Evaluation(const PlanContext& context) {
  const Team us = context.position.mover;
  walls_ = {context.position.walls[us], context.position.walls[other(us)]};
  enclosed_ = {context.position.enclosed[us], context.position.enclosed[other(us)]};
  for (int y = 0; y < context.field.height; ++y) row_points_[y] = points_in_row(context, y);
}

Evaluation Evaluation::after(const Schedule& schedule) const {
  Evaluation next = with_walls(schedule.context(), schedule.walls());
  next.timed_points_ = schedule.timed_gain();
  next.busy_turns_ = 0;
  for (const Path& path : schedule.paths()) next.busy_turns_ += path.busy_turns();
  return next;
}

Evaluation Evaluation::with_walls(const PlanContext& context,
                                  const std::array<Bitboard, 2>& walls) const {
  Evaluation next = *this;
  Row changed = 0;
  for (const int side : {0, 1}) changed |= next.change_walls(context.field, side, walls[side]);
  for_each_bit(changed, [&](int y) {
    next.row_points_[y] = next.points_in_row(context, y);
    next.board_points_ += next.row_points_[y] - row_points_[y];
  });
  return next;
}

/// Returns a bit for each row in which the walls or what they enclose change.
Row Evaluation::change_walls(const Field& field, int side, const Bitboard& walls) {
  Bitboard& own = walls_[side];
  Bitboard& inside = enclosed_[side];
  const Row rows = differing_rows(own, walls);
  const auto for_each_only_in = [rows](const Bitboard& a, const Bitboard& b, auto visit) {
    for_each_bit(rows, [&](int y) {
      for_each_bit(a.rows[y] & ~b.rows[y], [&](int x) { visit(Cell{x, y}); });
    });
  };
  // Most changes neither close nor open a ring, which a look at their neighbours shows.
  bool needs_flood = false;
  for_each_only_in(walls, own, [&](Cell cell) {
    needs_flood = needs_flood || may_close_ring(own, cell);
    own.insert(cell);
    inside.erase(cell);
  });
  for_each_only_in(own, walls, [&](Cell cell) {
    const int walled = count_around(own, cell, kSideCells);
    const int enclosed = count_around(inside, cell, kSideCells);
    own.erase(cell);
    if (walled + enclosed == std::ssize(kSideDirections)) {
      inside.insert(cell);
    } else if (enclosed > 0) {
      needs_flood = true;
    }
  });
  if (!needs_flood) return rows;
  const Bitboard before = std::exchange(inside, enclosed_by(field, own));
  return rows | differing_rows(before, inside);
}

int Evaluation::points_in_row(const PlanContext& context, int y) const {
  const Team us = context.position.mover;
  const Row undecided =
      ~(walls_[0].rows[y] | walls_[1].rows[y] | enclosed_[0].rows[y] | enclosed_[1].rows[y]);
  const Row ours = enclosed_[0].rows[y] | (context.position.territory[us].rows[y] & undecided);
  const Row theirs =
      enclosed_[1].rows[y] | (context.position.territory[other(us)].rows[y] & undecided);
  const Row castles = context.field.castles.rows[y];

  int points = context.field.bonus.wall * lead_in(walls_[0].rows[y], walls_[1].rows[y]) +
               context.field.bonus.territory * lead_in(ours, theirs) +
               context.field.bonus.castle * lead_in(ours & castles, theirs & castles);
  for (Row row = enclosed_[0].rows[y] & context.gains.painted_cells().rows[y]; row != 0;
       row &= row - 1) {
    points += context.gains.painted({std::countr_zero(row), y});
  }
  return points;
}

}  // namespace plyground::territory::planner
