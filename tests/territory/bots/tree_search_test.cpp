#include "plyground/territory/bots/internal/champion/tree_search.h"

#include <gtest/gtest.h>

#include "plyground/territory/bots/internal/champion/node_table.h"
#include "plyground/territory/rules.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

TEST(TreeSearch, StopsARingOnEachOfTwoFrontsWhateverIsSuggested) {
  // Each of team 2's rings lacks only the wall below its castle.
  Match match = test::drawn_match({"~~B~~~~B~~",  //
                                   "~B*B~~B*B~",  //
                                   "~a.b~~a.b~",  //
                                   "~~~~~~~~~~"});
  constexpr Action kBuildLeft{ActionType::kBuild, Direction::kLeft};
  const Weights weights;
  TreeSearch search({match.field, match.start, 2}, weights, 1, 200);
  search.grow({.suggested = {kBuildLeft, kBuildLeft}}, 200, {});
  const Orders orders = search.orders();
  EXPECT_EQ(play(match.field, match.start, orders), Outcomes{});
  play(match.field, match.start, {kBuildLeft, kBuildLeft});
  EXPECT_TRUE(match.start.territory[1].empty());
}

TEST(TreeSearch, KeepsASuggestedBuildOnAWallThatALaterMasonDemolishes) {
  Match match = test::drawn_match({"aBa.bb"});
  const Weights weights{.suggestion_prior = 4 * kWhole};
  TreeSearch search({match.field, match.start, 10}, weights, 1, 0);
  search.grow({.suggested = {{{ActionType::kBuild, Direction::kRight},
                              {ActionType::kDemolish, Direction::kLeft}}}},
              0, {});
  EXPECT_EQ(play(match.field, match.start, search.orders()), Outcomes{});
  EXPECT_TRUE(match.start.walls[0].contains({1, 0}));
}

TEST(TreeSearch, GoesBackToTheEarlierAdviceIfTheLaterIsCutShort) {
  const Match match = test::drawn_match({".....", ".a.b.", "....."});
  const Weights weights;
  TreeSearch search({match.field, match.start, 10}, weights, 1, 100);
  EXPECT_TRUE(search.grow({}, 20, {}));
  int left = 5;
  EXPECT_FALSE(search.grow({}, 80, {.out_of_time = [&] { return --left < 0; }}));
  left = 30;
  EXPECT_TRUE(search.grow({}, 80, {.out_of_time = [&] { return --left < 0; }}));
}

TEST(Script, WalksDemolishesAndBuildsUntilItsTurnsRunOut) {
  const Match match = test::drawn_match({"a.B.~b"});
  Routes routes;
  routes[0].insert(0, {to_index({2, 0})});
  DistanceCache cache(match.field);
  const std::vector<ScriptStep> expected{{{0, 0}, {ActionType::kMove, Direction::kRight}},
                                         {{1, 0}, {ActionType::kDemolish, Direction::kRight}},
                                         {{1, 0}, {ActionType::kBuild, Direction::kRight}}};
  EXPECT_EQ(script_of(routes, match.start, 0, 9, cache)[0], expected);
  EXPECT_TRUE(script_of(routes, match.start, 0, 2, cache)[0].empty());
}

TEST(NodeTable, KeepsAVisitedNodeWhenItOverflows) {
  NodeTable table(1);
  Node& kept = table.find_or_add(7);
  kept.record(kFollow, 30);
  for (std::uint64_t key = 8; key < 1000; ++key) EXPECT_EQ(table.find_or_add(key).visits, 0);
  EXPECT_EQ(&table.find_or_add(7), &kept);
  EXPECT_EQ(kept.arm_totals[kFollow], 30);
}

}  // namespace
}  // namespace plyground::territory::champion
