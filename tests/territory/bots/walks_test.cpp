#include <algorithm>

#include <gtest/gtest.h>

#include "plyground/territory/bots/route.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/rules.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

/// The plain twin of Walks::from for team 1: relaxes every step until nothing changes.
Walks::Turns plain_walk(const Match& match, Cell start) {
  Walks::Turns turns;
  turns.fill(Walks::kNever);
  turns[spot_of(start)] = 0;
  for (Walks::Turns before{}; before != turns;) {
    before = turns;
    match.field.cells().for_each([&](Cell cell) {
      for (const Direction way : kAllDirections) {
        const Cell next = neighbour(cell, way);
        if (!match.field.contains(next) || match.field.ponds.contains(next)) continue;
        const bool walled = match.start.walls[1].contains(next);
        if (match.start.has_mason(1, next) || (walled && !is_side(way))) continue;
        std::uint8_t& known = turns[spot_of(next)];
        known = std::min<int>(known, turns[spot_of(cell)] + (walled ? 2 : 1));
      }
    });
  }
  return turns;
}

TEST(Walks, AgreeWithPlainRelaxation) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    Match match = test::cluttered_match(random, round % 8 == 0 ? kMaxSide : 10);
    match.start.walls[1] -= mason_cells(match.start, 0);
    Walks walks(match.field, match.start, 0);
    const Cell start = match.start.masons[0][0];
    EXPECT_EQ(walks.from(spot_of(start)), plain_walk(match, start)) << round;
  }
}

TEST(Shapes, AgreeWithCountingNeighbours) {
  Random random(2);
  const Bitboard all = Bitboard::rectangle(kMaxSide, kMaxSide);
  Bitboard cells;
  all.for_each([&](Cell cell) {
    if (random.chance(25)) cells.insert(cell);
  });
  const Bitboard sides = with_sides(cells);
  const Bitboard surroundings = with_surroundings(cells);
  const Bitboard twice = twice_beside(cells);
  all.for_each([&](Cell cell) {
    const auto held = [&](Direction way) { return cells.contains(neighbour(cell, way)); };
    const auto held_sides = std::ranges::count_if(kSideDirections, held);
    EXPECT_EQ(sides.contains(cell), cells.contains(cell) || held_sides > 0);
    EXPECT_EQ(surroundings.contains(cell),
              cells.contains(cell) || std::ranges::any_of(kAllDirections, held));
    EXPECT_EQ(twice.contains(cell), held_sides >= 2);
  });
  EXPECT_EQ(box({-3, -3}, {40, 40}), all);
}

Route route_over(std::initializer_list<Cell> cells) {
  Route route;
  for (const Cell cell : cells) route.insert(route.size, {spot_of(cell)});
  return route;
}

TEST(Route, StandsWhereOneStopServesEveryJob) {
  const Match match = test::drawn_match({".....", ".a...", "..*..", ".....", "....b"});
  Walks walks(match.field, match.start, 0);
  Route route = route_over({{2, 3}, {3, 2}, {2, 1}, {1, 2}});
  schedule(route, 0, 10, walks, match.start.walls[1]);
  EXPECT_EQ(cell_of(route.first_stand), Cell(2, 2));
  EXPECT_EQ(route.last_turn(), 5);

  schedule(route, 0, 3, walks, match.start.walls[1]);
  EXPECT_EQ(route.size, 2);
}

TEST(Route, WalksThroughTheWallThatItReplaced) {
  const Match match = test::drawn_match({"~~~~~", "aB...", "~~~~b"});
  Walks walks(match.field, match.start, 0);
  Route route = route_over({{1, 1}, {3, 1}});
  schedule(route, 0, 10, walks, match.start.walls[1]);
  EXPECT_EQ(route.slots[0].turn, 2);
  EXPECT_EQ(route.slots[1].turn, 5);
}

}  // namespace
}  // namespace plyground::territory
