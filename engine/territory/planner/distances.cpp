#include "plyground/territory/planner/distances.h"

#include <utility>

namespace plyground::territory::planner {
namespace {

/// The cells and their neighbours: the four at the sides, or all eight.
Bitboard grown(const Bitboard& cells, bool diagonally) {
  std::array<Bitboard::Row, kMaxSide + 2> spread{};
  Bitboard result;
  for (int y = 0; y < kMaxSide; ++y) {
    result.rows[y] = cells.rows[y] | cells.rows[y] << 1 | cells.rows[y] >> 1;
    spread[y + 1] = diagonally ? result.rows[y] : cells.rows[y];
  }
  for (int y = 0; y < kMaxSide; ++y) result.rows[y] |= spread[y] | spread[y + 2];
  return result;
}

/// Spreads backwards from the goal, a turn at a time.
void measure(const Ground& ground, const Bitboard& places, Cell goal, int horizon,
             Distances::Row& row) {
  const Bitboard open = ground.walkable - ground.hostile;
  const Bitboard walled = ground.walkable & ground.hostile;
  Bitboard frontier;
  frontier.insert(goal);
  Bitboard unseen = places;
  Bitboard before;
  for (int turns = 0; turns <= horizon; ++turns) {
    frontier.for_each([&](Cell cell) { row[cell] = static_cast<std::uint8_t>(turns); });
    unseen -= frontier;
    const Bitboard next = grown(frontier & open, true) | grown(before & walled, false);
    before = std::exchange(frontier, next & unseen);
  }
}

}  // namespace

Distances::Distances(const Ground& ground, std::span<const Cell> masons, int horizon) {
  Bitboard goals;
  for (const Cell mason : masons) goals.insert(mason);
  const Bitboard places = ground.walkable | goals;
  for (int turn = 0; turn < horizon; ++turn) goals = grown(goals, true) & places;

  rows_.assign(goals.count() + 1, Row(kFar));
  std::uint16_t count = 0;
  goals.for_each([&](Cell goal) {
    row_of_[goal] = ++count;
    measure(ground, places, goal, horizon, rows_[count]);
  });
}

}  // namespace plyground::territory::planner
