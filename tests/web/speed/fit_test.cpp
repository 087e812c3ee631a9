#include "tests/web/support/fit.h"

#include <gtest/gtest.h>

#include "tests/web/speed/speed_harness.h"

namespace plyground::web {
namespace {

using test::misfits;

constexpr const char* kTwoDeals = "6 C4 C5 CK S7 S8 HA 5 H9 H3 D2 DQ D6 3 C4 C5 CK 2 H9 H3";

TEST(SpeedFit, TheTableTheResultAndTheTransportAreInViewOnEveryScreen) {
  SpeedHarness view(kTwoDeals);
  test::on_every_screen(view, [&] {
    EXPECT_EQ(misfits(view, {"tab/why", "tab/check", "next-deal", "play", "scrub"}), "");
    EXPECT_GE(view.rect("table").height(), 185);
    EXPECT_LE(view.rect("bars").max.y, view.screen.display.height);
  });
}

TEST(SpeedFit, EachTabOpensOnWhatItIsFor) {
  SpeedHarness view(kTwoDeals);
  for (const auto& [tab, needed] : {std::pair("tab/what-if", "shuffle"),
                                    {"tab/deals", "deals"},
                                    {"tab/play", "start-duel"},
                                    {"tab/check", "paste-output"}}) {
    view.click(tab);
    test::on_every_screen(view, [&] { EXPECT_EQ(misfits(view, {tab, needed, "play"}), ""); });
  }
}

TEST(SpeedFit, TheRaisedSheetHidesTheBarsThatLieWhollyUnderIt) {
  SpeedHarness view(kTwoDeals, {.width = 375, .height = 508});
  const ImVec2 ruler = view.rect("ruler").centre();
  view.click("sheet");
  view.settle();
  view.click(ruler);
  EXPECT_EQ(view.study.cursor_ms, 0);
}

TEST(SpeedFit, ADuelsCardsAreLargeEnoughForAFinger) {
  SpeedHarness view(kTwoDeals);
  view.start_duel();
  test::on_every_screen(view, [&] {
    EXPECT_EQ(misfits(view, {"pause-duel"}), "");
    EXPECT_GE(view.rect("hand/0").width(), 44);
  });
}

TEST(SpeedFit, AFrameOfStepsAlwaysHasItsSentenceAndIfWideItsPseudocode) {
  SpeedHarness view(kTwoDeals);
  view.click("tab/steps");
  for (const auto parts : {Display::Parts::kEmbed, Display::Parts::kPicture}) {
    for (const ImVec2 size : {ImVec2(360, 240), {480, 360}, {640, 334}, {960, 514}}) {
      view.screen.display = {.width = size.x, .height = size.y, .parts = parts};
      view.frame();
      EXPECT_EQ(view.has("lit-line") && view.rect("lit-line").max.x < size.x, size.x > 600);
      EXPECT_TRUE(size.x > 600 || view.rect("narration").max.y < size.y) << size.x;
    }
  }
}

}  // namespace
}  // namespace plyground::web
