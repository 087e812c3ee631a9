#include <gtest/gtest.h>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/explain/leak.h"
#include "plyground/territory/explain/turning_points.h"
#include "plyground/territory/phrases.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

constexpr Action kBuildLeft{ActionType::kBuild, Direction::kLeft};
constexpr Action kBuildUp{ActionType::kBuild, Direction::kUp};
constexpr Action kDemolishRight{ActionType::kDemolish, Direction::kRight};
constexpr Action kMoveRight{ActionType::kMove, Direction::kRight};
constexpr Cell kCastle{2, 2};
constexpr Cell kGap{4, 2};

Match ring_with_a_gap() {
  return test::drawn_match({"......",  //
                            "..AA..",  //
                            "bA*..a",  //
                            "..AA..",  //
                            "......"});
}

/// The plain twin of the flow: tries every set of at most `walls_left` cells.
bool can_close(const Field& field, Bitboard walls, Cell cell, int walls_left) {
  if (enclosed_by(field, walls).contains(cell)) return true;
  if (walls_left == 0) return false;
  bool closed = false;
  (field.cells() - field.castles - walls).for_each([&](Cell gap) {
    if (closed || gap == cell) return;
    walls.insert(gap);
    closed = can_close(field, walls, cell, walls_left - 1);
    walls.erase(gap);
  });
  return closed;
}

TEST(Leak, NamesTheOutermostGap) {
  const Match match = ring_with_a_gap();
  const std::optional<Leak> leak = find_leak(match.field, match.start.walls[0], kCastle);
  ASSERT_TRUE(leak);
  EXPECT_EQ(leak->gaps.count(), 1);
  EXPECT_TRUE(leak->gaps.contains(kGap));
  EXPECT_EQ(leak->inside.count(), 2);
  EXPECT_EQ(way_out(match.field, match.start.walls[0], kCastle),
            (std::vector<Cell>{kCastle, {3, 2}, kGap, {5, 2}, {6, 2}}));
}

TEST(Leak, NeedsAsFewWallsAsBruteForce) {
  Random random(1);
  int leaks = 0;
  for (int round = 0; round < 150; ++round) {
    Field field{.width = 6, .height = 5};
    Bitboard walls;
    field.cells().for_each([&](Cell cell) {
      if (random.chance(30)) return walls.insert(cell);
      if (random.chance(15)) field.castles.insert(cell);
    });
    const Cell cell{round % 6, 2};
    walls.erase(cell);
    int fewest = 0;
    while (fewest <= kMaxGaps && !can_close(field, walls, cell, fewest)) ++fewest;

    const std::optional<Leak> leak = find_leak(field, walls, cell);
    EXPECT_EQ(way_out(field, walls, cell).empty(), fewest == 0);
    ASSERT_EQ(leak.has_value(), fewest >= 1 && fewest <= kMaxGaps) << round;
    if (!leak) continue;
    ++leaks;
    EXPECT_EQ(leak->gaps.count(), fewest);
    EXPECT_TRUE((leak->gaps & field.castles).empty());
  }
  EXPECT_GT(leaks, 40);
}

TEST(CellStory, FollowsARingFromLeakToBreach) {
  Match match = ring_with_a_gap();
  match.turns = {{kBuildLeft}, {kMoveRight}, {}, {kDemolishRight}};
  const Timeline timeline = timeline_of(match);
  const auto reason = [&](int turn, Cell cell, Team team = 0) {
    return territory_reason(match.field, std::span(timeline).first(turn + 1), cell, team);
  };
  EXPECT_EQ(reason(0, kCastle), Message("board:why_leak", team_name(0), 1, 2));
  EXPECT_EQ(reason(3, kCastle), Message("board:why_enclosed", team_name(0), 1));
  EXPECT_EQ(reason(4, kCastle), Message("board:why_kept", team_name(0), 4));
  EXPECT_EQ(reason(4, kCastle, 1), Message("board:why_open", team_name(1)));
  EXPECT_EQ(reason(4, kGap), Message("board:why_own_wall", team_name(0)));
  EXPECT_EQ(reason(4, {0, 0}), Message("board:why_edge", team_name(0)));

  EXPECT_EQ(cell_history(match.field, timeline, kCastle),
            (std::vector<CellEvent>{{1, 0, {"board:event_won", team_name(0)}}}));
  const Message blocked{"board:event_failed", mason_name(1, 0), action_name(kMoveRight),
                        explain(kMoveRight, Outcome::kOpposingWall)};
  EXPECT_EQ(cell_history(match.field, timeline, {1, 2}),
            (std::vector<CellEvent>{{2, 1, blocked},
                                    {4, 1, {"board:event_demolished", mason_name(1, 0)}}}));
}

TEST(TurningPoints, MarkEnclosuresAndLastingLeads) {
  Match match = ring_with_a_gap();
  for (int x = 0; x < 5; ++x) match.start.walls[1].insert({x, 4});
  // From five walls each, team 2 goes ahead, is caught up, goes ahead again, and loses to a ring.
  const Action build_down{ActionType::kBuild, Direction::kDown};
  match.turns = {{}, {kBuildUp}, {}, {}, {kBuildUp}, {build_down}, {kBuildLeft}, {}};
  EXPECT_EQ(turning_points(match.field, timeline_of(match)),
            (std::vector<TurningPoint>{{TurningPoint::Kind::kEnclosure, 7, 0, 2, 160},
                                       {TurningPoint::Kind::kLeadChange, 7, 0, 0, 160}}));
}

}  // namespace
}  // namespace plyground::territory
