#include "plyground/api/wrong_step.h"

#include <gtest/gtest.h>

namespace plyground::api {
namespace {

TEST(WrongStep, OpensTheDealAtItsMoment) {
  study::Study shown = study::read_study("1 C2 1 D2  2 C3 D3 4 C2 D2 H2 H3  0").value();
  show_wrong_step(shown, {2, 1, 1000, "500 A land C3\n1200 B land H3\n"});
  const auto& speed = std::get<study::SpeedStudy>(shown);
  EXPECT_EQ(speed.tab, study::SpeedTab::kCheck);
  EXPECT_EQ(speed.current, 1);
  EXPECT_EQ(speed.cursor_ms, 1000);
  EXPECT_EQ(speed.printout.value().of(1).events.size(), 2U);
  EXPECT_TRUE(study::unpack_speed(pack(speed)).value() == speed);
}

TEST(WrongStep, SelectsThePositionAndKeepsTheAnswerAndTheSummary) {
  using Summary = study::InvisibleStudy::StressSummary;
  study::Study shown = study::read_invisible("2 3  10 -1  50 40 70").value();
  auto& tree = std::get<study::InvisibleStudy>(shown);
  tree.report(invisible::Solution(*tree.decks()), 5, {Summary::Kind::kUndiagnosed});
  show_wrong_step(shown, {.printout = "memo 2 2 1 2 0 -7\n"});

  const invisible::Position selected = replay(*tree.decks(), tree.path()).back().position;
  EXPECT_TRUE(selected == (invisible::Position{{2, 2}, 1, invisible::Player::kSecond}));
  EXPECT_EQ(*tree.claim(), "memo 2 2 1 2 0 -7\n5");
  EXPECT_EQ(tree.stress_summary().value().kind, Summary::Kind::kUndiagnosed);
  EXPECT_TRUE(study::unpack_invisible(pack(tree)).value() == tree);
}

}  // namespace
}  // namespace plyground::api
