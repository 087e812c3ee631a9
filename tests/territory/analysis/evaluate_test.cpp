#include "plyground/territory/analysis/evaluate.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

std::vector<Ending> endings_of(std::initializer_list<int> margins) {
  std::vector<Ending> endings;
  for (const int margin : margins) endings.push_back({margin, (margin > 0) - (margin < 0)});
  return endings;
}

TEST(Estimate, TrustsADifferenceOnlyAsFarAsLuckCannotExplainIt) {
  const std::vector lucky{endings_of({-300, 400, 100, 0}), endings_of({300, -400, -100, 0})};
  EXPECT_EQ(shrunken_means(lucky), (std::vector{2, -2}));
  const std::vector clear{endings_of({990, 1010, 1000, 1000}), endings_of({-10, 10, 0, 0})};
  EXPECT_EQ(shrunken_means(clear), (std::vector{999, 1}));
}

TEST(Estimate, GivesTheShareOfEndingsThatAValueWouldWin) {
  const std::vector<std::vector<Ending>> samples{endings_of({-300, -100, 100, 300})};
  EXPECT_EQ(win_chance(samples, 0), kCertain / 2);
  EXPECT_EQ(win_chance(samples, 200), 750);
  EXPECT_EQ(win_chance(samples, -500), 0);
  const std::vector<std::vector<Ending>> tie_break{{{0, 1}, {0, 1}}, endings_of({-10, -10})};
  EXPECT_EQ(win_chance(tie_break, 0), kCertain);
}

TEST(Evaluate, GivesTheResultOfAFinishedMatch) {
  const Match match = test::drawn_match({"a.B", "..B", "A.b"});
  Evaluation expected{.value = -10, .win = 0};
  expected.ownership.walls[0][2][0] = 100;
  expected.ownership.walls[1][0][2] = expected.ownership.walls[1][1][2] = 100;
  EXPECT_EQ(evaluate({match.field, match.start, 0}), expected);
  EXPECT_EQ(deepen_evaluation({match.field, match.start, 0}, {}, {}), expected);
}

TEST(Estimate, GivesAMeanWithItsStandardError) {
  EXPECT_EQ(mean_of(std::array{70}), (Mean{70, 0}));
  EXPECT_EQ(mean_of(std::array{-100, 100, 300, 500}), (Mean{200, 129}));
}

TEST(Evaluate, ShowsALoopInItsOwnershipBeforeItCloses) {
  const Match match =
      test::drawn_match({".AAA..~.", "A...A.~.", "A.*...~b", "A..a..~.", ".AA...~."});
  const Ownership ownership = evaluate({match.field, match.start, 16}, {.budget = 25}).ownership;
  EXPECT_TRUE(match.start.territory[0].empty());
  EXPECT_GE(ownership.territory_percent(0, {2, 2}), 90);
  EXPECT_EQ(ownership.territory_percent(1, {2, 2}), 0);
  EXPECT_EQ(ownership.territory_percent(0, {7, 0}), 0);
  EXPECT_EQ(ownership.wall_percent(0, {1, 0}), 100);
}

TEST(Evaluate, CountsForTheFirstTeamWhoeverClosesARingInTheLastTurn) {
  for (const Team team : kTeams) {
    Match match = team == 0 ? test::drawn_match({".A...", "A*A..", "a...b"})
                            : test::drawn_match({".B...", "B*B..", "b...a"});
    match.start.mover = team;
    const Evaluation evaluation = evaluate({match.field, match.start, 1});
    EXPECT_EQ(evaluation.mover, team);
    EXPECT_EQ(evaluation.value, team == 0 ? 170 : -170);
    EXPECT_EQ(evaluation.win, team == 0 ? kCertain : 0);
    EXPECT_EQ(evaluation.lines.at(0).turns,
              (std::vector<Orders>{{Action{ActionType::kBuild, Direction::kRight}}}));
  }
}

class SmallAnalysis : public testing::Test {
 protected:
  Match match = generate_field(3, {.width = 9, .masons = 2});
  Situation situation{match.field, match.start, 12};
  AnalysisOptions options{.budget = 30, .lines = kMaxLines};
};

TEST_F(SmallAnalysis, HasDifferentLegalLinesToTheEndWithTheMoversBestFirst) {
  for (const Team mover : kTeams) {
    match.start.mover = mover;
    const Evaluation evaluation = evaluate(situation, options);
    ASSERT_GT(evaluation.lines.size(), 1U);
    EXPECT_EQ(evaluation.value, evaluation.lines.front().value);
    const auto loss = [&](const Line& line) { return mover == 0 ? -line.value : line.value; };
    EXPECT_TRUE(std::ranges::is_sorted(evaluation.lines, {}, loss));
    for (const Line& line : evaluation.lines) {
      const auto first_turn = [](const Line& each) { return each.turns.front(); };
      EXPECT_EQ(std::ranges::count(evaluation.lines, line.turns.front(), first_turn), 1);
      Position position = match.start;
      for (const Orders& orders : line.turns)
        EXPECT_EQ(play(match.field, position, orders), Outcomes{});
      EXPECT_EQ(position.turn, situation.turn_limit);
    }
  }
}

TEST_F(SmallAnalysis, IsTheSameWithAnyThreadsAndLines) {
  Evaluation all = evaluate(situation, options);
  all.lines.resize(1);
  EXPECT_EQ(evaluate(situation, {.budget = options.budget, .lines = 1, .threads = 3}), all);
}

TEST_F(SmallAnalysis, DeepensFromTheSameRoughAnswersToTheStandardEvaluation) {
  situation.turn_limit = 4;
  const auto reports_at = [&](int budget) {
    std::vector<Evaluation> reports;
    deepen_evaluation(situation, {.budget = budget},
                      [&](const Evaluation& so_far) { reports.push_back(so_far); });
    return reports;
  };
  const std::vector<Evaluation> rough = reports_at(0);
  std::vector<Evaluation> deep = reports_at(kStandardBudget);
  ASSERT_GT(deep.size(), rough.size());
  EXPECT_EQ(deep.back(), evaluate(situation));
  EXPECT_TRUE(std::ranges::is_sorted(deep, {}, &Evaluation::playouts));
  deep.resize(rough.size());
  EXPECT_EQ(deep, rough);
}

TEST_F(SmallAnalysis, ReportsAsItImprovesAndStopsWhenTold) {
  std::vector<Evaluation> reports;
  const Evaluation last = evaluate(situation, {.budget = 90}, [&](const Evaluation& so_far) {
    reports.push_back(so_far);
    return reports.size() < 2;
  });
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_LT(reports[0].playouts, reports[1].playouts);
  EXPECT_EQ(last, reports[1]);
}

}  // namespace
}  // namespace plyground::territory
