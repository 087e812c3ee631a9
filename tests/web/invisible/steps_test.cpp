#include <gtest/gtest.h>

#include "tests/web/invisible/explorer.h"
#include "tests/web/support/fit.h"

namespace plyground::invisible {
namespace {

constexpr const char* kFirstLook = "4 4\n70 -1 60 50\n80 -1 20 30\n";

class Stepper : public Explorer {
 public:
  explicit Stepper(const char* algorithm, std::string_view text = kFirstLook) : Explorer(text) {
    use({"tab/steps", algorithm});
  }

  int step() const { return study.stepping().step; }
  bool lights(std::string_view line) const {
    const std::string& prose = screen.output().prose;
    return prose.contains("the current line: " + std::string(line));
  }
};

TEST(InvisibleSteps, TheHookIsOnTheTreeAndLeadsToThem) {
  Explorer explorer(kFirstLook);
  EXPECT_TRUE(explorer.shows("13,603 nodes, 222 positions"));
  explorer.use({"game-size"});
  EXPECT_EQ(explorer.study.panel(), InvisibleStudy::Panel::kSteps);
  EXPECT_TRUE(explorer.shows("13,603 nodes, 222 positions"));
}

TEST(InvisibleSteps, GoForwardAndBackWithoutMovingTheExplorer) {
  Stepper stepper("algorithm/minimax");
  stepper.press({"ArrowRight", "ArrowRight"});
  const std::string before = stepper.screen.output().prose;
  EXPECT_TRUE(stepper.lights("v = g + value(q)"));
  EXPECT_TRUE(stepper.shows("Call stack: 3"));
  stepper.press({"ArrowRight", "c", "ArrowLeft"});
  EXPECT_EQ(stepper.screen.output().prose, before);
  stepper.press({"f"});
  EXPECT_TRUE(stepper.lights("return best"));
  stepper.press({"ArrowRight"});
  EXPECT_TRUE(stepper.lights("P2: best = min(best, v)"));
  stepper.use({"call-stack/0"});
  EXPECT_EQ(stepper.step(), 0);
  EXPECT_EQ(stepper.study.cursor(), 0);
}

TEST(InvisibleSteps, EachAlgorithmEndsInTheAnswer) {
  Stepper stepper("algorithm/minimax");
  for (const char* id :
       {"algorithm/table", "algorithm/alpha-beta", "algorithm/memoised", "algorithm/minimax"}) {
    stepper.use({id});
    EXPECT_FALSE(stepper.shows("answers"));
    stepper.press({"End"});
    EXPECT_TRUE(stepper.shows("answers +60, as the solver does")) << id;
    EXPECT_TRUE(stepper.screen.output().prose.contains("222 of 222"));
  }
}

TEST(InvisibleSteps, ShowAMemoHitAndACutOff) {
  Stepper stepper("algorithm/memoised");
  stepper.press({"n"});
  EXPECT_TRUE(stepper.shows("Memo hit") && stepper.lights("if k in memo"));
  stepper.press({"f"});
  EXPECT_TRUE(stepper.lights("memo[k] = best"));
  stepper.use({"algorithm/alpha-beta", "skip/next"});
  EXPECT_TRUE(stepper.shows("Cut-off: α") && stepper.shows("The window has closed"));
}

TEST(InvisibleSteps, AShortKeyLeadsToItsCollisionAndWrongAnswer) {
  Stepper stepper("algorithm/memoised");
  stepper.use({"key/height"});
  EXPECT_TRUE(stepper.shows("k = (used1, used2, mover, passes)"));
  EXPECT_TRUE(stepper.shows("Collision: a different position"));
  EXPECT_TRUE(stepper.shows("Same key, and worth −30") && stepper.shows("That is luck"));
  stepper.use({"failing-cards"});
  EXPECT_TRUE(stepper.shows("Collision: a different position"));
  EXPECT_TRUE(stepper.shows("but the right answer is"));
  EXPECT_EQ(study::unpack_invisible(pack(stepper.study)), stepper.study);
  stepper.use({"key/height"});
  EXPECT_FALSE(stepper.shows("right answer"));
}

TEST(InvisibleSteps, AreWithheldInAGameAndPastTheJudgesSizes) {
  Explorer explorer(kFirstLook);
  explorer.study.start_challenge(Solution(*explorer.study.decks()), Player::kFirst);
  explorer.use({"tab/steps"});
  EXPECT_FALSE(explorer.has("algorithm/table"));
  EXPECT_TRUE(explorer.shows("Values stay hidden"));

  explorer.study = InvisibleStudy(Solution({Deck(kJudgeMaxCards + 1, Card{1}), Deck{kJammer}}));
  explorer.use({"tab/steps"});
  EXPECT_TRUE(explorer.shows("decks of up to 50 cards"));
}

TEST(InvisibleSteps, APhoneShowsWhatFollowsFromAShortKey) {
  Explorer explorer(kFirstLook, {.width = 375, .height = 508});
  explorer.use({"tab/steps", "algorithm/memoised", "sheet", "key/mover"});
  EXPECT_EQ(misfits(explorer, {"key/mover", "collision"}), "");
}

TEST(InvisibleSteps, FitEveryScreen) {
  Stepper stepper("algorithm/memoised");
  for (const Stepping at :
       {Stepping{Algorithm::kMemoised, kHeightPart, 90}, Stepping{Algorithm::kAlphaBeta, 0, 90},
        Stepping{Algorithm::kTable, 0, 301}}) {
    stepper.study.set_stepping(at);
    on_every_screen(stepper, [&] { EXPECT_EQ(misfits(stepper, {"algorithm/table", "play"}), ""); });
  }
}

}  // namespace
}  // namespace plyground::invisible
