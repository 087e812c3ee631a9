#include <gtest/gtest.h>

#include "tests/web/territory/board_stage.h"

namespace plyground::web {
namespace {

using namespace territory;

class TerritoryPlay : public testing::Test {
 protected:
  TerritoryPlay() { stage.click("tab/play"); }

  void seat(int team, const std::string& player) {
    stage.click("seat/" + std::to_string(team));
    stage.click("player/" + player);
  }

  test::BoardStage stage{test::open_ring()};
};

TEST_F(TerritoryPlay, TakesOrdersByClickByDragAndByKey) {
  stage.click_cell({5, 2});
  stage.click_cell({6, 3});
  stage.click("end-turn");
  stage.drag(stage.at({1, 5}), stage.at({2, 4}));
  stage.key("Enter");
  for (const char* key : {"1", "b", "x", "Enter"}) stage.key(key);

  const Position position = stage.position();
  EXPECT_EQ(position.masons[0][0], Cell(6, 3));
  EXPECT_EQ(position.masons[1][0], Cell(2, 4));
  EXPECT_TRUE(position.walls[0].contains({6, 4}));
}

TEST_F(TerritoryPlay, RefusesAnIllegalTargetAndSaysWhy) {
  stage.click_cell({5, 2});
  stage.hover(stage.at({5, 1}));
  EXPECT_TRUE(stage.explanation().contains("pond"));
  stage.click_cell({5, 1});
  EXPECT_EQ(stage.study.pending, Orders{});
}

TEST_F(TerritoryPlay, ABotAnswersAndThenWaits) {
  seat(2, "greedy");
  stage.click("end-turn");
  stage.play_on();
  EXPECT_EQ(stage.turn(), 2);
  EXPECT_NE(study::cursor_moment(stage.study).orders, Orders{});
  EXPECT_TRUE(stage.shows("Team 2's mason 1:"));

  stage.key("ArrowLeft");
  stage.play_on();
  EXPECT_EQ(stage.turn(), 1) << "looking back must not make the bot play again";
}

TEST_F(TerritoryPlay, TwoBotsFinishAMatchAndARematchKeepsIt) {
  seat(1, "greedy");
  seat(2, "random");
  stage.click("run-bots");
  stage.play_on();
  EXPECT_EQ(stage.turn(), 30);
  EXPECT_TRUE(stage.shows("Team 1 wins by"));
  stage.click("new-game");
  stage.view->interrupt();
  stage.play_on();
  EXPECT_EQ(stage.turn(), 0);
  EXPECT_EQ(stage.study.matches.size(), 2);
}

TEST_F(TerritoryPlay, MasonsCarryOnUntilThePointedWorkIsDone) {
  seat(2, "still");
  stage.click("work/ring");
  stage.click_cell({4, 5});
  stage.click("work/walls");
  stage.drag(stage.at({6, 0}), stage.at({6, 3}));
  EXPECT_EQ((*stage.study.seating.tasks)[0].build.count(), 4);
  stage.click("carry-on");
  stage.play_on();
  EXPECT_TRUE(stage.position().territory[0].contains({4, 5}));
  EXPECT_TRUE((*stage.study.seating.tasks)[0].empty());
  EXPECT_LT(stage.turn(), 30);
}

}  // namespace
}  // namespace plyground::web
