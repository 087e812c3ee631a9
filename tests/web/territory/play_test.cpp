#include <gtest/gtest.h>

#include "tests/web/territory/board_harness.h"

namespace plyground::web {
namespace {

using namespace territory;

class TerritoryPlay : public testing::Test {
 protected:
  TerritoryPlay() { harness.click("tab/play"); }

  void seat(int team, const std::string& player) {
    harness.click("seat/" + std::to_string(team));
    harness.click("player/" + player);
  }

  test::BoardHarness harness{test::open_ring()};
};

TEST_F(TerritoryPlay, TakesOrdersByClickByDragAndByKey) {
  harness.click_cell({5, 2});
  harness.click_cell({6, 3});
  harness.click("end-turn");
  harness.drag(harness.at({1, 5}), harness.at({2, 4}));
  harness.key("Enter");
  for (const char* key : {"1", "b", "x", "Enter"}) harness.key(key);

  const Position position = harness.position();
  EXPECT_EQ(position.masons[0][0], Cell(6, 3));
  EXPECT_EQ(position.masons[1][0], Cell(2, 4));
  EXPECT_TRUE(position.walls[0].contains({6, 4}));
}

TEST_F(TerritoryPlay, RefusesAnIllegalTargetAndSaysWhy) {
  harness.click_cell({5, 2});
  harness.hover(harness.at({5, 1}));
  EXPECT_TRUE(harness.explanation().contains("pond"));
  harness.click_cell({5, 1});
  EXPECT_EQ(harness.study.pending, Orders{});
}

TEST_F(TerritoryPlay, ABotAnswersAndThenWaits) {
  seat(2, "greedy");
  harness.click("end-turn");
  harness.play_on();
  EXPECT_EQ(harness.turn(), 2);
  EXPECT_NE(study::cursor_moment(harness.study).orders, Orders{});
  EXPECT_TRUE(harness.shows("Team 2's mason 1:"));

  harness.key("ArrowLeft");
  harness.play_on();
  EXPECT_EQ(harness.turn(), 1) << "looking back must not make the bot play again";
}

TEST_F(TerritoryPlay, TwoBotsFinishAMatchAndARematchKeepsIt) {
  seat(1, "greedy");
  seat(2, "random");
  harness.click("run-bots");
  harness.play_on();
  EXPECT_EQ(harness.turn(), 30);
  EXPECT_TRUE(harness.shows("Team 1 wins by"));
  harness.click("new-game");
  harness.view->interrupt();
  harness.play_on();
  EXPECT_EQ(harness.turn(), 0);
  EXPECT_EQ(harness.study.matches.size(), 2);
}

TEST_F(TerritoryPlay, MasonsCarryOnUntilThePointedWorkIsDone) {
  seat(2, "still");
  harness.click("work/ring");
  harness.click_cell({4, 5});
  harness.click("work/walls");
  harness.drag(harness.at({6, 0}), harness.at({6, 3}));
  EXPECT_EQ((*harness.study.seating.tasks)[0].build.count(), 4);
  harness.click("carry-on");
  harness.play_on();
  EXPECT_TRUE(harness.position().territory[0].contains({4, 5}));
  EXPECT_TRUE((*harness.study.seating.tasks)[0].empty());
  EXPECT_LT(harness.turn(), 30);
}

TEST_F(TerritoryPlay, ADoubleTapOnEndTurnPassesNoTurn) {
  seat(2, "still");
  for (const char* key : {"1", "x"}) harness.key(key);
  for (int tap = 0; tap < 3; ++tap) {
    harness.click("end-turn");
    harness.play_on();
  }
  EXPECT_EQ(harness.turn(), 2);
  harness.key("p");
  harness.play_on();
  EXPECT_EQ(harness.turn(), 4);
  EXPECT_FALSE(harness.has("pass"));
  for (const char* key : {"1", "s", "Enter"}) harness.key(key);
  EXPECT_EQ(harness.turn(), 5) << "an order to stay needs no confirming";
}

TEST_F(TerritoryPlay, AnOrderToStayIsObeyedWhileWorkIsPainted) {
  seat(2, "still");
  harness.click("work/walls");
  harness.click_cell({4, 2});
  harness.key("1");
  harness.click("stay");
  harness.click("end-turn");
  harness.play_on();
  EXPECT_FALSE(harness.position().has_wall({4, 2}));
  harness.click("end-turn");
  EXPECT_TRUE(harness.position().has_wall({4, 2})) << "it holds for one turn";
}

TEST_F(TerritoryPlay, OrdersWaitWhileOtherTurnsAreLookedAt) {
  for (const char* key : {"1", "x", "Enter", "1", "w"}) harness.key(key);
  const Orders given = harness.study.pending;
  harness.key("ArrowLeft");
  EXPECT_EQ(harness.study.pending, Orders{});
  harness.key("ArrowRight");
  EXPECT_EQ(harness.study.pending, given);

  for (const char* key : {"Backspace", "ArrowLeft", "ArrowRight"}) harness.key(key);
  EXPECT_EQ(harness.study.pending, Orders{}) << "they were taken back";
  for (const char* key : {"1", "w", "Enter", "ArrowLeft"}) harness.key(key);
  EXPECT_EQ(harness.study.pending, Orders{}) << "they were played";
}

TEST_F(TerritoryPlay, PaintedWorkOutlastsAMoveTriedAndAStrokeOnAnEarlierTurn) {
  for (const char* key : {"b", "1", "x", "Enter", "Enter", "p"}) harness.key(key);
  harness.click("work/demolition");
  harness.click_cell({5, 3});
  harness.key("Home");
  harness.click("work/walls");
  harness.click_cell({4, 2});
  harness.click("tab/moves");
  for (const char* key : {"b", "1", "a", "Enter"}) harness.key(key);
  const Tasks& tasks = (*harness.study.seating.tasks)[0];
  EXPECT_TRUE(tasks.demolish.contains({5, 3}));
  EXPECT_TRUE(tasks.build.contains({4, 2}));
}

TEST_F(TerritoryPlay, BotsWaitWhileADialogCoversTheBoard) {
  seat(2, "greedy");
  harness.click("end-turn");
  harness.screen.display.covered = true;
  harness.play_on();
  EXPECT_EQ(harness.turn(), 1);
  harness.screen.display.covered = false;
  harness.play_on();
  EXPECT_EQ(harness.turn(), 2);
}

TEST_F(TerritoryPlay, ABotThatIsPausedAfterDecidingPlaysWhatItDecided) {
  seat(2, "greedy");
  harness.click("end-turn");
  harness.run_jobs();
  ASSERT_EQ(harness.turn(), 1);
  for (const char* id : {"tab/moves", "tab/play", "run-bots"}) harness.click(id);
  harness.settle();
  EXPECT_EQ(harness.turn(), 2) << "thinking again would start from the memory of this very turn";
}

TEST_F(TerritoryPlay, LookingAroundChangesNeitherTheGameNorItsResult) {
  seat(1, "greedy");
  seat(2, "random");
  const study::TerritoryStudy start = harness.study;
  harness.click("run-bots");
  harness.play_on();
  const study::Analysis undisturbed = harness.study.analysis();

  harness.study = start;
  harness.view = make_territory_view();
  harness.settle();
  while (harness.turn() < 6) {
    harness.click("run-bots");
    harness.run_jobs();
    harness.settle();
    harness.run_jobs();
    const study::MoveTree played = *harness.study.analysis().tree;
    harness.key("ArrowLeft");
    harness.play_on();
    harness.open_tab("files");
    harness.key("End");
    harness.play_on();
    harness.click("tab/play");
    ASSERT_EQ(*harness.study.analysis().tree, played);
  }
  harness.click("run-bots");
  harness.play_on();
  EXPECT_EQ(harness.study.analysis(), undisturbed);
}

TEST_F(TerritoryPlay, ALongNoteIsRefusedInItsDialog) {
  std::string note;
  for (int count = 0; count < 700; ++count) note += "あ";
  harness.click("tab/moves");
  harness.key("n");
  EXPECT_EQ(harness.type(note), "This note has 700 characters, and only its first 666 fit.");
  note.resize(666 * std::string_view("あ").size());
  EXPECT_EQ(harness.type(note), "");
  EXPECT_EQ((*harness.study.analysis().tree)[study::kRootNode].note, note);
}

}  // namespace
}  // namespace plyground::web
