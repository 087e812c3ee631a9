#include <map>

#include <gtest/gtest.h>

#include "plyground/invisible/dot.h"
#include "plyground/invisible/generate.h"
#include "plyground/invisible/routes.h"
#include "tests/invisible/samples.h"

namespace plyground::invisible {
namespace {

TEST(InvisibleTree, AnOutlineRebuildsWhatWasUnfolded) {
  const Decks decks = generate_decks(1, 6);
  Random random(1);
  Tree tree(decks, {});
  for (int round = 0; round < 30; ++round) {
    const Line line = random_line(random, decks);
    EXPECT_EQ(tree.path_to(tree.unfold_line(line)), line);
  }
  tree.fold(tree.find(line_of("cc")));
  const Tree copy(decks, tree.outline());
  EXPECT_EQ(copy.size(), std::ssize(tree.preorder()));
  for (const int node : tree.preorder()) {
    EXPECT_EQ(copy[copy.find(tree.path_to(node))].state, tree[node].state);
  }
  EXPECT_EQ(copy.find(line_of("ccc")), Tree::kNone);
}

TEST(InvisibleTree, StopsAtItsLimit) {
  const Decks decks = generate_decks(1, 50);
  Tree tree(decks, {});
  EXPECT_FALSE(tree.unfold_levels(Tree::kRoot, 40));
  EXPECT_LE(tree.size(), Tree::kMaxNodes);
  EXPECT_EQ(Tree(decks, tree.outline()).size(), tree.size());
}

TEST(InvisibleRoutes, FindAnotherPathExactlyWhereThereIsOne) {
  const Decks decks = decks_of("4 3  1 -1 2 3  4 5 -1");
  const Tree tree = whole_tree(decks);
  std::map<Position, int> paths;
  for (const int node : tree.preorder()) ++paths[tree[node].state.position];
  for (const int node : tree.preorder()) {
    const Position& position = tree[node].state.position;
    ASSERT_EQ(replay(decks, route_to(position)).back().position, position);
    const std::optional<Line> route = another_route(position, tree.path_to(node));
    ASSERT_EQ(route.has_value(), paths[position] > 1);
    if (!route) continue;
    EXPECT_NE(*route, tree.path_to(node));
    EXPECT_EQ(replay(decks, *route).back().position, position);
  }
  for (int first = 0; first <= 4; ++first) {
    for (int second = 0; second <= 3; ++second) {
      for (const Player mover : kPlayers) {
        EXPECT_TRUE(paths.contains(empty_stack_at({first, second}, mover)));
      }
    }
  }
}

TEST(InvisibleDot, WritesValuesMovesAndCosts) {
  const Solution solution(decks_of("1 1  5  -1"));
  Tree tree(solution.decks(), {});
  tree.unfold_line(line_of("cp"));
  EXPECT_EQ(write_dot(solution, tree), R"(digraph invisible {
  ordering=out;
  n0 [label="0", shape=house, color=firebrick];
  n0 -> n1 [label="play 5", style=bold];
  n1 [label="0", shape=invhouse, color=royalblue];
  n1 -> n3 [label="play jammer", style=bold];
  n3 [label="0", shape=house, color=firebrick];
  n1 -> n4 [label="pass\nbanks 5 : 0\ncosts 5", style=dashed];
  n4 [label="5", shape=house, color=firebrick];
  n0 -> n2 [label="pass", style=bold];
  n2 [label="0", shape=invhouse, color=royalblue];
}
)");
}

}  // namespace
}  // namespace plyground::invisible
