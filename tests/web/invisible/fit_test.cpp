#include "tests/web/support/fit.h"

#include <gtest/gtest.h>

#include "tests/web/invisible/explorer.h"

namespace plyground::invisible {
namespace {

using test::misfits;

TEST(InvisibleFit, EachTabOpensOnWhatItIsFor) {
  Explorer explorer;
  for (const auto& [tab, needed] : {std::pair("tab/table", "move/play"),
                                    {"tab/map", "tab/table"},
                                    {"tab/play", "play-as/1"},
                                    {"tab/compare", "output"}}) {
    explorer.use({tab});
    test::on_every_screen(explorer, [&] {
      EXPECT_EQ(misfits(explorer, {tab, needed, "play", "scrub"}), "");
      EXPECT_GE(explorer.rect("tree").height(), 150);
    });
  }
}

TEST(InvisibleFit, APlayerSeesBothDecksAndBothMoves) {
  Explorer explorer;
  explorer.use({"tab/play", "play-as/1", "move/play"});
  test::on_every_screen(explorer, [&] {
    EXPECT_EQ(misfits(explorer, {"deck/1/2", "deck/2/3", "move/play", "move/pass"}), "");
    EXPECT_LE(explorer.rect("player/2").max.y, explorer.rect("table").max.y);
  });
}

TEST(InvisibleFit, APhoneShowsTheLineThatRefutesAMistake) {
  for (const ImVec2 size : {test::kCanvases[0], test::kCanvases[3]}) {
    Explorer explorer(kCase, {.width = size.x, .height = size.y, .reduced_motion = true});
    explorer.use({"tab/play", "play-as/2"});
    while (explorer.has("move/pass")) explorer.use({"move/pass"});
    explorer.use({"mistakes", "mistakes/0"});
    EXPECT_EQ(misfits(explorer, {"refutation/1"}), "");
    explorer.use({"refute"});
    EXPECT_FALSE(explorer.rect("tree").overlaps(explorer.rect("details")));
  }
}

TEST(InvisibleFit, AFrameShowsWhatItsTabIsAbout) {
  using Parts = web::Display::Parts;
  for (const Parts parts : {Parts::kEmbed, Parts::kPicture}) {
    for (const auto& [control, wanted, size] :
         {std::tuple("tab/steps", "lit-line", ImVec2(640, 334)),
          {"tab/map", "map", {360, 240}},
          {"play-as/1", "tree", {360, 240}}}) {
      Explorer explorer;
      explorer.use({"tab/play", control});
      explorer.screen.display = {.width = size.x, .height = size.y, .parts = parts};
      explorer.settle();
      const web::Rect rect = explorer.rect(wanted);
      EXPECT_TRUE(rect.height() > 0 && rect.max.x <= size.x && rect.max.y <= size.y) << wanted;
    }
  }
}

}  // namespace
}  // namespace plyground::invisible
