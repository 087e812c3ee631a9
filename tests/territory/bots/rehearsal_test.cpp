#include "plyground/territory/bots/champion/rehearsal.h"

#include <gtest/gtest.h>

#include "tests/territory/support/fixtures.h"

namespace plyground::territory::champion {
namespace {

/// Either team can fill the gap below the castle, which closes team 2's ring or spoils it.
class Rehearsal : public testing::Test {
 protected:
  Rehearser rehearser(const std::function<bool()>& out_of_time = {}) {
    return {situation, {}, weights, atlas, out_of_time};
  }

  Match match = test::drawn_match({"~~B~~",  //
                                   "~B*B~",  //
                                   "~a.b~",  //
                                   "~~~~~"});
  Situation situation{match.field, match.start, 2};
  Weights weights;
  Atlas atlas{match.field};
  Decision waits;
  Decision blocks{.orders = {Action{ActionType::kMove, Direction::kRight}}};
  Random random{1};
};

TEST_F(Rehearsal, ThatReachesTheEndCountsTheFinalLeadInTenths) {
  EXPECT_EQ(rehearser().rehearse(waits, 1), -1700);
  EXPECT_EQ(rehearser().rehearse(blocks, 1), -400);
}

TEST_F(Rehearsal, OverrulesAFirstThoughtThatLosesACastle) {
  const Verdict verdict = rehearser().choose(std::array{waits, waits, blocks}, 6, random);
  EXPECT_EQ(verdict.decision, blocks);
  EXPECT_EQ(verdict.rehearsals, 6);
}

TEST_F(Rehearsal, KeepsAFirstThoughtThatIsNearlyAsGood) {
  weights.first_thought = 1301;
  EXPECT_EQ(rehearser().choose(std::array{waits, blocks}, 2, random).decision, waits);
}

TEST_F(Rehearsal, CountsForNothingIfTheTimeRunsOut) {
  const Verdict verdict =
      rehearser([] { return true; }).choose(std::array{waits, blocks}, 6, random);
  EXPECT_EQ(verdict.decision, waits);
  EXPECT_EQ(verdict.rehearsals, 0);
}

}  // namespace
}  // namespace plyground::territory::champion
