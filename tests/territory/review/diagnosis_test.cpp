#include "plyground/territory/review/diagnosis.h"

#include <gtest/gtest.h>

#include "plyground/territory/review/comparison.h"
#include "plyground/territory/review/symptoms.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

Orders one_action(ActionType type, Direction direction) { return {Action{type, direction}}; }

TEST(Symptoms, NameWhatEachActionShows) {
  using enum ActionType;
  using enum Direction;
  Match match = test::drawn_match({".....", ".a.b.", "....."});
  const std::vector<std::pair<Orders, Cause>> own_turns{
      {one_action(kBuild, kUp), Cause::kOpening},
      {one_action(kBuild, kUp), Cause::kIdleMasons},
      {one_action(kBuild, kRight), Cause::kDemolishedWalls},
      {one_action(kMove, kLeft), Cause::kIdleMasons},
      {one_action(kMove, kRight), Cause::kOther},
      {one_action(kDemolish, kDown), Cause::kIdleMasons},
      {one_action(kBuild, kDown), Cause::kLastTurns}};
  for (const auto& [orders, cause] : own_turns) {
    match.turns.push_back(orders);
    match.turns.push_back(one_action(kDemolish, kLeft));
  }
  match.turn_limit = 14;
  const review::Symptoms symptoms(match, review::positions_of(match), 0);
  for (int own = 0; own < std::ssize(own_turns); ++own)
    EXPECT_EQ(symptoms.of_action(2 * own, 0), own_turns[own].second) << own;
  EXPECT_EQ(symptoms.count(Cause::kIdleMasons), 3);
}

TEST(Diagnosis, PutsALoopThatCouldHaveBeenBrokenFirst) {
  Match match = test::drawn_match({".BBBBB..", "B..*..Ba", "B..*..B.", ".BBBBb..", "........"});
  match.start.masons[1][0] = {5, 4};
  match.turn_limit = 2;
  match.turns = {one_action(ActionType::kBuild, Direction::kUp),
                 one_action(ActionType::kBuild, Direction::kUp)};
  const GameDiagnosis game = diagnose_game({match, 0, "greedy", 50});
  EXPECT_EQ(diagnose_game({match, 0, "greedy", 50}, 3), game);
  const Weakness first = sum_up({&game, 1}).weaknesses.at(0);
  EXPECT_EQ(first.cause, Cause::kLargeLoops);
  EXPECT_EQ(first.points, 500);
  EXPECT_EQ(first.champion_points, 0);
  EXPECT_EQ(std::pair(first.count, first.champion_count), std::pair(1, 0));
  EXPECT_FALSE(first.clear);
  EXPECT_EQ(first.examples.at(0).better, one_action(ActionType::kDemolish, Direction::kLeft));
}

TEST(Diagnosis, RanksByTheExcessOverChampionAndKeepsTheWorstExamples) {
  constexpr int kOpening = static_cast<int>(Cause::kOpening);
  constexpr int kIdle = static_cast<int>(Cause::kIdleMasons);
  std::vector<GameDiagnosis> games(5);
  for (int index = 0; GameDiagnosis& game : games) {
    game.bot[static_cast<int>(Cause::kOther)].points = 2000;
    game.bot[kOpening].points = index % 2 == 0 ? 900 : 300;
    game.champion[kOpening].points = 600;
    game.bot[kIdle].points = 200 + 10 * index;
    game.worst[kIdle].loss = 50 * index++;
  }
  const std::vector<Weakness> weaknesses = sum_up(games).weaknesses;
  EXPECT_EQ(weaknesses[0].cause, Cause::kIdleMasons);
  EXPECT_TRUE(weaknesses[0].clear);
  ASSERT_EQ(weaknesses[0].examples.size(), 3U);
  EXPECT_EQ(weaknesses[0].examples[0].game, 4);
  EXPECT_EQ(weaknesses[1].cause, Cause::kOpening);
  EXPECT_FALSE(weaknesses[1].clear);
  EXPECT_EQ(weaknesses.back().cause, Cause::kOther);
  EXPECT_TRUE(sum_up({}).weaknesses.empty());
}

}  // namespace
}  // namespace plyground::territory
