#include <algorithm>

#include <gtest/gtest.h>

#include "plyground/territory/bots/route.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/rules.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

using Table = PerSpot<int>;

Table table_of(const Field& field, auto turns_to) {
  Table table{};
  field.cells().for_each([&](Cell cell) { table[spot_of(cell)] = turns_to(spot_of(cell)); });
  return table;
}

Table table_of(const Field& field, Walks::Turns turns) {
  return table_of(field, [&](Spot spot) { return turns[spot]; });
}

bool is_ground(const Match& match, Cell cell) {
  return match.field.contains(cell) && !match.field.ponds.contains(cell) &&
         !match.start.has_mason(1, cell);
}

/// The plain twin of team 1's walks: relaxes every step until nothing changes.
Table plain_walk(const Match& match, const std::vector<Cell>& starts, bool avoids_team = false) {
  Table turns = table_of(match.field, [](Spot) { return Walks::kNever; });
  for (const Cell start : starts) turns[spot_of(start)] = 0;
  for (Table before{}; before != turns;) {
    before = turns;
    match.field.cells().for_each([&](Cell cell) {
      for (const Direction way : kAllDirections) {
        const Cell next = neighbour(cell, way);
        const bool walled = match.start.walls[1].contains(next);
        if (!is_ground(match, next) || (walled && !is_side(way))) continue;
        const int here = turns[spot_of(cell)];
        const bool waits = avoids_team && here == 0 && match.start.has_mason(0, next);
        turns[spot_of(next)] = std::min(turns[spot_of(next)], here + (walled || waits ? 2 : 1));
      }
    });
  }
  return turns;
}

std::vector<Cell> plain_stands(const Match& match, Cell job) {
  std::vector<Cell> stands;
  for (const Direction side : kSideDirections) {
    if (is_ground(match, neighbour(job, side))) stands.push_back(neighbour(job, side));
  }
  return stands;
}

Table plain_to_jobs(const Match& match, const Table& walk) {
  return table_of(match.field, [&](Spot job) {
    int least = Walks::kNever;
    for (const Cell stand : plain_stands(match, cell_of(job)))
      least = std::min(least, walk[spot_of(stand)]);
    return least;
  });
}

TEST(Walks, AgreeWithPlainRelaxation) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    SCOPED_TRACE(round);
    Match match = test::cluttered_match(random, round % 8 == 0 ? kMaxSide : 10);
    match.start.walls[1] -= mason_cells(match.start, 0);
    const Field& field = match.field;
    const Walks walks(field, match.start, 0);

    const Cell start = any_of(field.cells(), random);
    EXPECT_EQ(table_of(field, walks.from(spot_of(start))), plain_walk(match, {start}));
    const Cell job = any_of(walks.workable(), random);
    EXPECT_EQ(table_of(field, walks.between_jobs(spot_of(job))),
              plain_to_jobs(match, plain_walk(match, plain_stands(match, job))));
    const int mason = random.below(walks.mason_count());
    const Table walk = plain_walk(match, {walks.mason(mason)}, true);
    EXPECT_EQ(table_of(field, walks.from_mason(mason)), walk);
    EXPECT_EQ(table_of(field, walks.to_first_job(mason)), plain_to_jobs(match, walk));
  }
}

TEST(Walks, DoNotWrapRoundTheWidestField) {
  const Field field{.width = kMaxSide, .height = kMaxSide};
  Terrain terrain(field, field.cells(), {});
  const Spot corner = spot_of({kMaxSide - 1, 0});
  EXPECT_EQ(terrain.from(corner)[spot_of({0, 1})], kMaxSide - 1);
  EXPECT_EQ(terrain.between_jobs(corner)[spot_of({0, 1})], kMaxSide - 3);
}

TEST(Atlas, KeepsOnlyTheLatestTerrains) {
  const Field field{.width = 12, .height = 12};
  Atlas atlas(field);
  const auto used = atlas.find(field.cells(), {});
  const std::weak_ptr unused = atlas.find({}, field.cells());
  field.cells().for_each([&](Cell wall) {
    EXPECT_EQ(atlas.find(field.cells() - only(wall), only(wall))->walled(), only(wall));
    EXPECT_EQ(atlas.find(field.cells(), {}), used);
  });
  EXPECT_TRUE(unused.expired());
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
    EXPECT_EQ(count_around(cells, cell, kSideCells), held_sides);
    for (const Direction way : kAllDirections)
      EXPECT_EQ((window(cells, cell) & bit_of(way)) != 0, held(way));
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
  const Walks walks(match.field, match.start, 0);
  Route route = route_over({{2, 3}, {3, 2}, {2, 1}, {1, 2}});
  schedule(route, 0, 10, walks, match.start.walls[1]);
  EXPECT_EQ(cell_of(route.first_stand), Cell(2, 2));
  EXPECT_EQ(route.last_turn(), 5);

  schedule(route, 0, 3, walks, match.start.walls[1]);
  EXPECT_EQ(route.size, 2);
}

TEST(Route, WalksThroughTheWallThatItReplaced) {
  const Match match = test::drawn_match({"~~~~~", "aB...", "~~~~b"});
  const Walks walks(match.field, match.start, 0);
  Route route = route_over({{1, 1}, {3, 1}});
  schedule(route, 0, 10, walks, match.start.walls[1]);
  EXPECT_EQ(route.slots[0].turn, 2);
  EXPECT_EQ(route.slots[1].turn, 5);
}

}  // namespace
}  // namespace plyground::territory
