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

}  // namespace
}  // namespace plyground::invisible
