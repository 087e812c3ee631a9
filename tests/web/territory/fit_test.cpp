#include "tests/web/support/fit.h"

#include <gtest/gtest.h>

#include "tests/web/territory/board_harness.h"

namespace plyground::web {
namespace {

using namespace territory;
using test::BoardHarness;
using test::misfits;
using test::on_every_screen;

class TerritoryFit : public testing::TestWithParam<int> {};

TEST_P(TerritoryFit, NothingIsCutShortAndTheBoardKeepsItsRoom) {
  BoardHarness harness(test::random_record(3, 12, {.width = 15, .masons = 4}));
  harness.study.tab = static_cast<study::TerritoryTab>(GetParam());
  on_every_screen(harness, [&] {
    EXPECT_EQ(misfits(harness, {"tab/moves", "tab/play", "tab/edit", "play"}), "");
    EXPECT_GT(harness.rect("board").width(), 175);
  });
}

INSTANTIATE_TEST_SUITE_P(EveryTab, TerritoryFit, testing::Range(0, study::kTerritoryTabs));

TEST(TerritoryGameFit, TheTurnAndItsEndAreInViewFromTheStart) {
  Record record = test::open_ring();
  record.assumed.bonus = true;
  BoardHarness harness(record);
  harness.click("play-a-bot");
  on_every_screen(harness, [&] { EXPECT_EQ(misfits(harness, {"action/build", "end-turn"}), ""); });
}

TEST(TerritoryGameFit, AMoveCanBeTriedWithoutScrolling) {
  BoardHarness harness(test::open_ring());
  harness.key("1");
  on_every_screen(harness, [&] { EXPECT_EQ(misfits(harness, {"action/build", "end-turn"}), ""); });
}

TEST(TerritoryGameFit, PlayABotLowersTheSheet) {
  BoardHarness harness(test::open_ring(), test::kPhone);
  for (const char* id : {"sheet", "play-a-bot"}) {
    harness.click(id);
    harness.settle();
  }
  EXPECT_FALSE(harness.rect("side").overlaps(harness.rect("board")));
}

TEST(TerritoryGameFit, ThePlannersPagesAndPreviewsFit) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/plan");
  harness.settle();
  harness.run_jobs();
  harness.key(".");
  ASSERT_TRUE(harness.shows("Preview of turn 1"));
  for (const char* page : {"plan-page/plans", "plan-page/method", "plan-page/gains"}) {
    harness.click(page);
    harness.run_jobs();
    on_every_screen(harness, [&] { EXPECT_EQ(misfits(harness), "") << page; });
  }
}

TEST(TerritoryGameFit, WarningsAndACellsStoryFit) {
  Record record =
      test::with_stray_wall(test::random_record(2, 6, {.width = 9, .masons = 2}), 4, {3, 4});
  record.assumed.bonus = record.assumed.turns = true;
  BoardHarness harness(record);
  for (const auto tab : {study::TerritoryTab::kMoves, study::TerritoryTab::kFiles}) {
    harness.study.tab = tab;
    on_every_screen(harness, [&] { EXPECT_EQ(misfits(harness), ""); });
  }
}

TEST(TerritoryGameFit, TheResultIsOnTheStage) {
  Record record = test::open_ring();
  record.match.turns.resize(record.match.turn_limit);
  BoardHarness harness(record);
  on_every_screen(harness, [&] {
    EXPECT_EQ(misfits(harness), "");
    EXPECT_TRUE(harness.shows(harness.screen.display.japanese ? "点差で勝ち" : "wins by"));
  });
}

}  // namespace
}  // namespace plyground::web
