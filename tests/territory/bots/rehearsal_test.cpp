#include "plyground/territory/bots/champion/rehearsal.h"

#include <gtest/gtest.h>

#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

constexpr Action kStep{ActionType::kMove, Direction::kRight};

/// On each of two fronts, a step into the gap below the castle keeps team 2's ring from closing.
class Rehearsal : public testing::Test {
 protected:
  Rehearser rehearser(const std::function<bool()>& out_of_time = {}) {
    return {situation, {}, weights, atlas, {.out_of_time = out_of_time}};
  }

  Match match = test::drawn_match({"~~B~~~~B~~",  //
                                   "~B*B~~B*B~",  //
                                   "~a.b~~a.b~",  //
                                   "~~~~~~~~~~"});
  Situation situation{match.field, match.start, 2};
  Weights weights;
  Atlas atlas{match.field};
  Candidate waits;
  Candidate blocks_left{{.orders = {kStep}}};
  Candidate blocks_right{{.orders = {Action{}, kStep}}};
  Random random{1};
};

TEST_F(Rehearsal, ThatReachesTheEndCountsEachFrontsFinalLeadInTenths) {
  EXPECT_EQ(rehearser().rehearse(waits.decision, 1), (PerFront{-1700, -1700}));
  EXPECT_EQ(rehearser().rehearse(blocks_right.decision, 1), (PerFront{-1700, -400}));
}

TEST_F(Rehearsal, TakesTheBestOfEachCandidate) {
  const Verdict verdict =
      rehearser().choose(std::vector{waits, blocks_left, blocks_right}, 6, random);
  EXPECT_EQ(verdict.decision.orders, (Orders{kStep, kStep}));
  EXPECT_EQ(verdict.rehearsals, 6);
}

TEST_F(Rehearsal, IsNotHeldWhenTheCandidatesAgree) {
  int looks = 0;
  const auto clock = [&] { return ++looks < 0; };
  EXPECT_EQ(rehearser(clock).choose(std::vector{waits, waits}, 6, random).rehearsals, 6);
  EXPECT_EQ(looks, 0);
}

TEST_F(Rehearsal, CountsForNothingIfTheTimeRunsOut) {
  const Verdict verdict =
      rehearser([] { return true; }).choose(std::vector{waits, blocks_left}, 6, random);
  EXPECT_EQ(verdict.decision.orders, Orders{});
  EXPECT_EQ(verdict.rehearsals, 0);
}

}  // namespace
}  // namespace plyground::territory::champion
