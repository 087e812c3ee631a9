#include "plyground/territory/review/review.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "plyground/base/random.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/review/reason.h"
#include "plyground/territory/review/value_graph.h"
#include "plyground/territory/score.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

constexpr Orders kCloses{Action{ActionType::kBuild, Direction::kRight}};
constexpr Orders kStays{};

/// The mover can ring a castle with its last turn, and stays instead.
Match missed_ring(Team team) {
  Match match = team == 0 ? test::drawn_match({".A...~.", "A*A..~.", "a....~b"})
                          : test::drawn_match({".B...~.", "B*B..~.", "b....~a"});
  match.start.mover = team;
  match.turn_limit = 1;
  match.turns = {kStays};
  return match;
}

Match random_match(int turns) {
  Match match = generate_field(3, {.width = 7, .masons = 2, .turns = turns});
  Random random(1);
  for (int turn = 0; turn < turns; ++turn) match.turns.push_back(test::random_orders(random, 2));
  return match;
}

TEST(Review, MarksAMissedRingForEitherTeamAndSaysWhy) {
  for (const Team team : kTeams) {
    const MatchReview review = review_match(missed_ring(team), {.budget = 10});
    const int sign = team == 0 ? 1 : -1;
    EXPECT_EQ(review.values, (std::vector{170 * sign, 30 * sign}));
    EXPECT_EQ(review.deciding, std::vector{0});
    EXPECT_LT(review.accuracy[team], 20);
    EXPECT_EQ(review.accuracy[other(team)], -1);
    const TurnReview& turn = review.turns.at(0);
    EXPECT_EQ(turn.grade, Grade::kInaccuracy);
    EXPECT_EQ(turn.loss, 140);
    EXPECT_EQ(turn.line, std::vector{kCloses});
    EXPECT_EQ(explain(turn).at(1),
              (Message{"review:gains_land", Message{"territory:team", team + 1},
                       Message{"review:one_castle", Message{"territory:cell", 1, 1}}}));
  }
}

TEST(Review, GivesTheBestTurnNoLossAndNoMark) {
  Match match = missed_ring(0);
  match.turns = {kCloses};
  const MatchReview review = review_match(match, {.budget = 10});
  EXPECT_EQ(review.turns.at(0).loss, 0);
  EXPECT_TRUE(review.deciding.empty());
  EXPECT_EQ(review.accuracy[0], 100);
}

TEST(Review, BlamesTheMasonWhoseActionMatters) {
  Match match = test::drawn_match({".A.AA..a.", "A*A**A...", ".A.Aa...b", "b........"});
  match.turn_limit = 1;
  match.start.masons[0][1] = {5, 2};
  match.turns = {{Action{}, Action{ActionType::kDemolish, Direction::kDown}}};
  const TurnReview turn = review_match(match, {.budget = 10}).turns.at(0);
  EXPECT_EQ(turn.grade, Grade::kMistake);
  EXPECT_EQ(turn.mason, 1);
  EXPECT_EQ(turn.outcome, Outcome::kNoWall);
  EXPECT_EQ(turn.castles, 2);
}

TEST(Review, ScalesItsMarksWithTheCoefficients) {
  Match match = missed_ring(0);
  match.field.bonus = {1, 3, 10};
  EXPECT_EQ(review_match(match, {.budget = 10}).turns.at(0).grade, Grade::kInaccuracy);
  match.field.bonus = {0, 0, 0};
  EXPECT_FALSE(review_match(match, {.budget = 10}).turns.at(0).is_marked());
}

TEST(Review, ReportsAWholeGraphFirstAndIsTheSameOnAnyThreads) {
  const Match match = random_match(6);
  std::vector<MatchReview> reports;
  const MatchReview review = review_match(match, {.budget = 5}, [&](const MatchReview& so_far) {
    reports.push_back(so_far);
    return true;
  });
  EXPECT_TRUE(review.finished);
  EXPECT_EQ(reports.at(0).values.size(), 7U);
  EXPECT_EQ(reports.at(0).values.back(), lead(match.field, position_after(match, 6), 0));
  EXPECT_TRUE(std::ranges::is_sorted(reports, {}, &MatchReview::percent));
  EXPECT_EQ(review_match(match, {.threads = 3, .budget = 5}), review);
  EXPECT_EQ(review_match(match, {.budget = 5}, [](const MatchReview&) { return false; }),
            reports.at(0));
}

TEST(Review, ValuesAMatchNotBegun) {
  Match match = missed_ring(0);
  match.turns.clear();
  EXPECT_EQ(review_match(match).values, std::vector{170});
}

TEST(Retry, IsJudgedAgainstThePlayedAndTheBetterTurn) {
  const Match match = missed_ring(1);
  const auto retry = [&](const Orders& orders) {
    return review_retry({match.field, match.start, 1}, kStays, kCloses, orders);
  };
  EXPECT_EQ(retry(kCloses), (RetryReview{RetryVerdict::kSolved, 140, 0}));
  EXPECT_EQ(retry(kStays), (RetryReview{RetryVerdict::kNoBetter, 0, 140}));
  EXPECT_EQ(retry({Action{ActionType::kDemolish, Direction::kUp}}),
            (RetryReview{RetryVerdict::kWorse, -10, 150}));
}

TEST(DecidingTurns, PreferACloseMatchAndANewLesson) {
  MatchReview review{.values = {0, -200, -400, -550, -5000, -6000}};
  for (const int loss : {210, 200, 150, 60, 1000}) {
    const int turn = static_cast<int>(review.turns.size());
    review.turns.push_back({.turn = turn, .loss = loss, .grade = Grade::kMistake});
  }
  review.turns[3].grade = Grade::kUnmarked;
  EXPECT_EQ(review::deciding_turns(review, {}), (std::vector{0, 1, 2}));
  review.turns[0].area = review.turns[1].area = Bitboard::rectangle(2, 2);
  EXPECT_EQ(review::deciding_turns(review, {}), (std::vector{0, 2, 4}));
}

// The plain twin: the same least-squares problem, solved by relaxation.
TEST(ValueGraph, AgreesWithLeastSquares) {
  constexpr int kTurns = 12;
  Random random(5);
  review::ValueGraph graph(kTurns, kTurns + 8);
  std::array<double, kTurns + 1> margins{};
  std::array<double, kTurns + 1> precisions{};
  std::array<double, kTurns + 1> steps{};
  for (int turn = 1; turn <= kTurns; turn += random.between(1, 2)) {
    const int margin = random.between(-900, 900);
    const int weight = random.between(1, 9);
    graph.add(turn, margin, weight);
    margins[turn] = margin;
    precisions[turn] = 2.0 * weight / (kTurns + 8 - turn);
  }
  graph.set_step(4, -500);
  steps[4] = -500;

  std::array<double, kTurns + 1> values{};
  for (int pass = 0; pass < 2000; ++pass) {
    for (int turn = 0; turn <= kTurns; ++turn) {
      double sum = precisions[turn] * margins[turn];
      if (turn > 0) sum += values[turn - 1] + steps[turn - 1];
      if (turn < kTurns) sum += values[turn + 1] - steps[turn];
      values[turn] = sum / (precisions[turn] + (turn > 0) + (turn < kTurns));
    }
  }
  for (int turn = 0; const int value : graph.values()) EXPECT_NEAR(value, values[turn++], 4);
}

}  // namespace
}  // namespace plyground::territory
