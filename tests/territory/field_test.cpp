#include <gtest/gtest.h>

#include "plyground/territory/generate.h"
#include "plyground/territory/validate.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

int count_walkable(const Field& field, Cell from) {
  Bitboard seen;
  for (std::vector<Cell> pending{from}; !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!field.contains(cell) || field.ponds.contains(cell) || seen.contains(cell)) continue;
    seen.insert(cell);
    for (const Direction direction : kAllDirections) pending.push_back(neighbour(cell, direction));
  }
  return seen.count();
}

void expect_fair_and_connected(const Match& match) {
  const Field& field = match.field;
  ASSERT_TRUE(validate(match));
  field.cells().for_each([&](Cell cell) {
    const Cell image(field.width - 1 - cell.x, field.height - 1 - cell.y);
    ASSERT_EQ(field.ponds.contains(cell), field.ponds.contains(image));
    ASSERT_EQ(field.castles.contains(cell), field.castles.contains(image));
    ASSERT_EQ(match.start.has_mason(0, cell), match.start.has_mason(1, image));
  });
  EXPECT_EQ(count_walkable(field, match.start.masons[0][0]), (field.cells() - field.ponds).count());
}

TEST(GenerateField, BySeedAloneIsLikeTheContests) {
  for (int seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Match match = generate_field(seed);
    expect_fair_and_connected(match);
    EXPECT_TRUE(contest_notes(match).empty());
    EXPECT_GE(match.field.castles.count(), 4);
    EXPECT_GE(match.field.ponds.count(), 10);
    EXPECT_TRUE(match == generate_field(seed));
    EXPECT_FALSE(match == generate_field(seed + 1));
  }
}

TEST(GenerateField, KeepsToItsOptionsAtEveryExtreme) {
  for (const int width : {3, 4, 7, 32}) {
    for (const int height : {3, 6, 32}) {
      for (int masons = 1; masons <= most_masons(width, height); ++masons) {
        const Match match = generate_field(masons, {width, height, masons, 9});
        expect_fair_and_connected(match);
        EXPECT_EQ(std::tuple(match.field.width, match.field.height, match.start.mason_count,
                             match.turn_limit),
                  std::tuple(width, height, masons, 9));
      }
    }
  }
  expect_fair_and_connected(generate_field(1, {-5, 1000, 99, -1}));
}

TEST(Validate, NamesEachProblem) {
  const auto first_problem = [](void (*spoil)(Match&)) {
    Match match = test::drawn_match({"a~*", ".B.", "..b"});
    spoil(match);
    const std::vector<Problem> problems = find_problems(match);
    return problems.empty() ? "none" : std::string(problems[0].cause.kind);
  };
  EXPECT_EQ(first_problem([](Match&) {}), "none");
  EXPECT_EQ(first_problem([](Match& m) { m.field.width = 33; }), "territory:bad_size");
  EXPECT_EQ(first_problem([](Match& m) { m.start.mason_count = 7; }), "territory:bad_mason_count");
  EXPECT_EQ(first_problem([](Match& m) { m.start.masons[0][0] = {-1, 0}; }),
            "territory:mason_outside");
  EXPECT_EQ(first_problem([](Match& m) { m.start.masons[0][0] = {1, 0}; }),
            "territory:mason_in_pond");
  EXPECT_EQ(first_problem([](Match& m) { m.start.masons[0][0] = {1, 1}; }),
            "territory:mason_on_wall");
  EXPECT_EQ(first_problem([](Match& m) { m.start.masons[0][0] = {2, 2}; }),
            "territory:masons_together");
  EXPECT_EQ(first_problem([](Match& m) { m.field.ponds.insert({5, 5}); }), "territory:outside");
  EXPECT_EQ(first_problem([](Match& m) { m.field.ponds.insert({2, 0}); }),
            "territory:pond_and_castle");
  EXPECT_EQ(first_problem([](Match& m) { m.start.walls[0].insert({2, 0}); }),
            "territory:wall_on_castle");
  EXPECT_EQ(first_problem([](Match& m) { m.start.walls[0].insert({1, 1}); }),
            "territory:two_walls");
  EXPECT_EQ(first_problem([](Match& m) { m.start.territory[0].insert({1, 1}); }),
            "territory:unsettled");
  EXPECT_EQ(first_problem([](Match& m) { m.turn_limit = 1001; }), "territory:bad_turn_limit");
  EXPECT_EQ(first_problem([](Match& m) { m.turns.resize(61); }), "territory:past_turn_limit");
  EXPECT_EQ(first_problem([](Match& m) { m.field.bonus.wall = -1; }), "territory:bad_bonus");
  EXPECT_EQ(first_problem([](Match& m) { m.start.mover = 2; }), "territory:bad_start");
}

}  // namespace
}  // namespace plyground::territory
