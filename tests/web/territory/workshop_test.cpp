#include "plyground/study/territory/workshop.h"

#include <gtest/gtest.h>

#include "tests/web/support/fit.h"
#include "tests/web/territory/board_harness.h"
#include "web/jobs/payload.h"
#include "web/jobs/program_turn.h"

namespace plyground::web {
namespace {

using namespace territory;

const Orders kCloseRing{{{ActionType::kBuild, Direction::kLeft}}};

/// The tests take the workshop's part.
class TerritoryWorkshop : public testing::Test {
 protected:
  void command(std::string name, std::string body = "") {
    harness.screen.host.deliver({"workshop", 0, std::move(name), std::move(body)});
    harness.frame();
    harness.play_on();
  }

  /// The view's messages to the workshop since the last call.
  std::vector<HostMessage> heard() {
    std::vector<HostMessage> messages = std::exchange(harness.sent, {});
    std::erase_if(messages, [](const HostMessage& each) { return each.topic != "workshop"; });
    return messages;
  }

  /// Answers the one question that is open, and returns it.
  HostMessage answer(const ProgramAnswer& given) {
    const HostMessage question = heard().at(0);
    harness.screen.host.deliver({"workshop", question.id, "answer", to_payload(given)});
    harness.frame();
    harness.play_on();
    return question;
  }

  test::BoardHarness harness{test::open_ring()};
};

TEST_F(TerritoryWorkshop, PlaysTheBotUntilItFails) {
  command("play", "10greedy");
  EXPECT_EQ(answer({kCloseRing, {.errors = "closing the ring"}}).name, "ask");
  EXPECT_EQ(harness.turn(), 2);
  EXPECT_TRUE(harness.position().territory[0].contains({2, 2}));
  EXPECT_TRUE(harness.shows("Output of main.cpp, turn 1"));
  EXPECT_TRUE(harness.shows("closing the ring"));

  const HostMessage second = answer({{}, {.problem = "It crashed."}, true});
  EXPECT_EQ(second.name, "ask-same");
  EXPECT_EQ(from_payload<ProgramQuestion>(second.body).match.turns.size(), 2U);
  EXPECT_EQ(harness.turn(), 3);
  EXPECT_TRUE(harness.shows("It crashed."));
  EXPECT_TRUE(heard().empty());

  command("resume");
  EXPECT_EQ(heard().at(0).name, "ask");
  command("seek", "1");
  EXPECT_EQ(heard().at(0).name, "cancel");
  harness.open_tab("moves");
  EXPECT_TRUE(harness.shows("Output of main.cpp, turn 1"));
}

TEST_F(TerritoryWorkshop, ABotThatCameSeatedRunsOnlyByItsOwnButton) {
  harness.study.seating.bots[1] = study::kProgramSeat;
  harness.open_tab("play");
  harness.click("new-game");
  harness.click_cell({5, 2});
  harness.click_cell({6, 3});
  harness.click("end-turn");
  harness.play_on();
  EXPECT_EQ(harness.turn(), 1);
  EXPECT_TRUE(heard().empty());
  harness.click("run-bots");
  harness.play_on();
  EXPECT_EQ(heard().at(0).name, "ask");
}

TEST_F(TerritoryWorkshop, AnAnswerChangesNothingUntilItIsAdopted) {
  ASSERT_TRUE(study::play_turn(harness.study, {}));
  const study::MoveTree before = *harness.study.analysis().tree;
  command("ask", "0");
  answer({kCloseRing, {.errors = "why"}});
  EXPECT_TRUE(harness.shows("Mason 1: build left (played: stay)"));
  EXPECT_EQ(*harness.study.analysis().tree, before);
  command("seek", "1");
  EXPECT_FALSE(harness.has("adopt-answer"));

  command("ask", "0");
  answer({kCloseRing, {.errors = "why"}});
  harness.click("adopt-answer");
  const study::MoveTree& tree = *harness.study.analysis().tree;
  ASSERT_EQ(tree.children(study::kRootNode).size(), 2U);
  EXPECT_EQ(tree[2].orders, kCloseRing);
  EXPECT_EQ((*tree[2].output)->errors, "why");
}

TEST_F(TerritoryWorkshop, TheLogNamesTheActionsThatFailed) {
  const Orders into_pond{{{ActionType::kMove, Direction::kUp}}};
  ASSERT_TRUE(study::play_program_turn(harness.study, into_pond, {.errors = "north"}));
  harness.frame();
  EXPECT_TRUE(heard().empty());
  harness.screen.host.deliver({"memory", 0, "workshop", "open"});
  harness.frame();
  const std::string log = heard().at(0).body;
  EXPECT_TRUE(log.contains("north") && log.contains("pond")) << log;
  harness.frame();
  EXPECT_TRUE(heard().empty());
}

TEST_F(TerritoryWorkshop, ItsOutputFitsEveryScreen) {
  const BotOutput said{"a line\n" + std::string(300, 'x'), "", {{{1, 1}, {4, 4}, 0xff0000, "go"}}};
  ASSERT_TRUE(study::start_bot_match(harness.study, {"greedy"}));
  ASSERT_TRUE(study::play_program_turn(harness.study, kCloseRing, said));
  test::on_every_screen(harness, [&] { EXPECT_EQ(test::misfits(harness), ""); });
}

}  // namespace
}  // namespace plyground::web
