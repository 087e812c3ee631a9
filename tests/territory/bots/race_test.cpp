#include "plyground/territory/bots/champion/race.h"

#include <gtest/gtest.h>

namespace plyground::territory::champion {
namespace {

Candidate moving(Direction first, Direction second) {
  return {{.orders = {Action{ActionType::kMove, first}, Action{ActionType::kMove, second}}}};
}

/// For the first mason's front, candidate 1 is the same as candidate 0.
class FrontRace : public testing::Test {
 protected:
  void run_round(int heats, const std::array<int, 4>& outcomes, int places) {
    race.line_up(heats, random);
    for (int heat = 0; heat < heats; ++heat) race.record(heat, outcomes[race.candidate_in(heat)]);
    race.end_round(places);
  }

  std::vector<Candidate> candidates{
      moving(Direction::kUp, Direction::kUp), moving(Direction::kUp, Direction::kDown),
      moving(Direction::kLeft, Direction::kUp), moving(Direction::kRight, Direction::kUp)};
  Race race{candidates, {.masons = {0}}};
  Random random{1};
};

TEST_F(FrontRace, LeavesOutACandidateThatDiffersOnlyElsewhere) {
  EXPECT_EQ(race.size(), 3);
  run_round(4, {10, 99, 0, 20}, 3);
  EXPECT_EQ(race.leader(), 3);
}

TEST_F(FrontRace, GivesNoAdvantageForRunningInMoreHeats) {
  run_round(4, {100, 0, 110, 0}, 3);
  EXPECT_EQ(race.leader(), 2);
}

TEST_F(FrontRace, GivesATieToTheEarliest) {
  run_round(3, {10, 10, 10, 10}, 3);
  EXPECT_EQ(race.leader(), 0);
}

TEST_F(FrontRace, AddsUpTheRoundsOfThoseThatStayIn) {
  run_round(3, {0, 0, 50, 20}, 2);
  run_round(2, {999, 0, 0, 20}, 2);
  EXPECT_EQ(race.leader(), 2);
  run_round(2, {999, 0, 0, 20}, 2);
  EXPECT_EQ(race.leader(), 3);
}

}  // namespace
}  // namespace plyground::territory::champion
