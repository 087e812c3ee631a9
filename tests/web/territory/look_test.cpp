#include <gtest/gtest.h>

#include "tests/web/territory/board_harness.h"
#include "web/views/territory/board/shading.h"

namespace plyground::web {
namespace {

using namespace territory;
using study::TerritoryTab;
using test::BoardHarness;

TEST(TerritoryRamparts, TowersStandOnBothSidesOfAGapAndLeaveWithIt) {
  Bitboard walls = test::open_ring().match.start.walls[0];
  Bitboard ends;
  ends.insert({3, 1});
  ends.insert({3, 3});
  EXPECT_EQ(towers_of(walls), ends);
  walls.insert({4, 2});
  EXPECT_EQ(towers_of(walls), Bitboard());
}

TEST(TerritoryLayout, TheBoardTakesTheHeightOfALaptopsStage) {
  const BoardHarness harness(test::random_record(1, 40, {.width = 15}), {1366, 718});
  EXPECT_GT(harness.rect("board").height(), 0.9F * harness.rect("stage").height());
  EXPECT_FALSE(harness.rect("board").overlaps(harness.rect("score-graph")));
}

TEST(TerritoryTabs, APurposeOffersItsOwnTabsAndEveryTabIsReached) {
  BoardHarness harness(test::open_ring());
  EXPECT_FALSE(harness.has("tab/files"));
  const std::array names{"moves", "plan", "review", "play", "edit", "files", "live"};
  for (std::size_t tab = 0; tab < names.size(); ++tab) {
    harness.open_tab(names[tab]);
    EXPECT_EQ(harness.study.tab, static_cast<TerritoryTab>(tab));
  }
  EXPECT_FALSE(harness.has("tab/review"));
  harness.click("tab/game");
  EXPECT_EQ(harness.study.tab, TerritoryTab::kPlay);
}

TEST(TerritoryMoveList, SaysWhatEachTurnDid) {
  Record record = test::open_ring();
  record.match.turns = {{Action{ActionType::kMove, Direction::kUp}},
                        {},
                        {Action{ActionType::kBuild, Direction::kLeft}}};
  BoardHarness harness(record);
  for (const char* words : {"1 failed", "Passed", "Enclosed 2 cells, 1 castle"}) {
    EXPECT_TRUE(harness.shows(words)) << words;
  }
  harness.hover(harness.rect("moves/3").centre());
  EXPECT_TRUE(harness.explanation().contains("build")) << harness.explanation();
}

TEST(TerritoryMatchCard, SumsTheMatchUpAndLeadsToItsTextAndItsKey) {
  BoardHarness harness(test::open_ring());
  EXPECT_TRUE(harness.shows("7 × 7, 1 mason a team, 2 castles"));
  EXPECT_TRUE(harness.shows("0 of 30 turns played"));
  harness.click("show-text");
  EXPECT_EQ(harness.sent.back().topic, "show-input");
  EXPECT_FALSE(harness.shows("Pond"));
  harness.click("show-key");
  EXPECT_TRUE(harness.shows("Pond"));
}

TEST(TerritoryMatchCard, OneClickStartsAGameInWhichThePersonMovesFirst) {
  for (const Team first : kTeams) {
    Record record = test::open_ring();
    record.match.start.mover = first;
    record.match.turns.resize(3);
    BoardHarness harness(record);
    harness.click("play-a-bot");
    harness.settle();
    harness.click("end-turn");
    harness.play_on();
    EXPECT_EQ(harness.turn(), 2);
    EXPECT_EQ(study::last_turn(harness.study.matches.front()), 3) << "the record is kept";
  }
}

}  // namespace
}  // namespace plyground::web
