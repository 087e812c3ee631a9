#include <gtest/gtest.h>

#include "tests/web/speed/speed_harness.h"
#include "tests/web/support/fit.h"

namespace plyground::web {
namespace {

TEST(SpeedSteps, FillTheQueueAndJumpTheClockForwardAndBack) {
  SpeedHarness page;
  page.click("tab/steps");
  page.settle();
  EXPECT_FALSE(page.has("pending/A"));
  page.key("ArrowRight");
  EXPECT_TRUE(page.has("pending/A") && !page.has("pending/B"));
  page.key("ArrowRight");
  page.key("ArrowRight");
  EXPECT_EQ(page.study.cursor_ms, 500);
  EXPECT_TRUE(page.shows("jumps from 0 to 500 ms") && page.shows("two jobs end at once"));
  EXPECT_TRUE(page.screen.output().prose.contains("the current line: now = the earliest end"));
  page.key("ArrowLeft");
  EXPECT_EQ(std::pair(page.study.cursor_ms, page.study.step), std::pair(0, 2));
  page.key("End");
  EXPECT_EQ(page.study.cursor_ms, 2000);
  page.key("N");
  page.settle();
  EXPECT_TRUE(page.shows("Tie-break: "));
}

TEST(SpeedSteps, StartAtTheInstantThatTheOtherTabsShow) {
  SpeedHarness page;
  page.seek(1100);
  page.click("tab/steps");
  page.settle();
  EXPECT_TRUE(page.shows("Clock: 1,000 ms"));
  page.key("ArrowRight");
  EXPECT_TRUE(page.shows("which is cancelled"));
  on_every_screen(page, [&] { EXPECT_EQ(misfits(page, {"tab/steps", "play"}), ""); });
}

TEST(SpeedSteps, AreNotShownOverADuel) {
  SpeedHarness page;
  page.start_duel();
  page.click("tab/steps");
  page.settle();
  EXPECT_FALSE(page.has("queue"));
  page.click("leave-duel");
  page.settle();
  EXPECT_TRUE(page.has("queue"));
}

}  // namespace
}  // namespace plyground::web
