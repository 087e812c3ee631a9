#include <gtest/gtest.h>

#include "tests/web/support/driver.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/layout.h"
#include "web/ui/list.h"
#include "web/ui/surface.h"
#include "web/ui/transport.h"

namespace plyground::web {
namespace {

using test::Driver;

constexpr Rect kArea{{0, 0}, {300, 200}};

TEST(Widgets, AButtonOverASurfaceTakesTheClickAndADragIsNoClick) {
  int buttons = 0;
  int surfaces = 0;
  ImVec2 panned;
  Driver driver([&](Ui& ui) {
    const Gesture gesture = surface(ui, "picture", kArea);
    surfaces += gesture.clicked;
    panned += gesture.pan;
    buttons += button(ui, "go", "ui:play", {.at = Rect{{10, 10}, {80, 40}}});
  });
  driver.frame();
  driver.click("go");
  driver.click("picture");
  driver.drag({100, 100}, {160, 120});
  driver.screen.send({.key = "Enter", .control = "go"});
  driver.frame();
  EXPECT_EQ(buttons, 2);
  EXPECT_EQ(surfaces, 1);
  EXPECT_EQ(panned, ImVec2(60, 20));
}

TEST(Widgets, AFingerScrollsAPanelWithoutPressingWhatItStartsOn) {
  int clicks = 0;
  Driver driver([&](Ui& ui) {
    const Panel panel(ui, "panel", kArea);
    for (int row = 0; row < 20; ++row) clicks += button(ui, std::to_string(row), "ui:play");
  });
  driver.frame();
  const Rect before = driver.rect("3");
  driver.screen.move_pointer(before.centre(), true);
  driver.screen.press(true);
  driver.screen.move_pointer(before.centre() - ImVec2(0, 50), true);
  driver.screen.press(false);
  driver.frame();
  EXPECT_EQ(driver.rect("3").min.y, before.min.y - 50);
  EXPECT_EQ(clicks, 0);
}

TEST(Widgets, ATapDoesNotPointAtWhatTakesTheButtonsPlace) {
  bool opened = false;
  Driver driver([&](Ui& ui) {
    opened = opened || button(ui, "open", "ui:play", {.at = kArea});
    if (opened && ui.pointing_at(kArea)) ui.explain(kArea, "ui:pause");
  });
  const auto tap = [&] {
    driver.screen.move_pointer(kArea.centre(), true);
    driver.screen.press(true);
    driver.screen.press(false);
    driver.frame();
  };
  driver.frame();
  tap();
  EXPECT_TRUE(opened);
  EXPECT_EQ(driver.explanation(), "");
  tap();
  EXPECT_EQ(driver.explanation(), "Pause");
}

TEST(Widgets, PageKeysReachWhatFollowsAWidgetThatFillsThePanel) {
  Driver driver([&](Ui& ui) {
    const Panel panel(ui, "panel", kArea);
    ui.place(panel.remaining().size());
    ui.mark("last", ui.place({0, 100}));
  });
  driver.frame();
  const Rect before = driver.rect("last");
  driver.key("PageDown");
  EXPECT_TRUE(kArea.contains(driver.rect("last").max));
  driver.key("PageUp");
  EXPECT_EQ(driver.rect("last"), before);
}

TEST(Widgets, TheFocusExplainsAnIconUntilThePointerMoves) {
  Driver driver([&](Ui& ui) { icon_button(ui, "go", icon::kPlay, "ui:play", kArea); });
  driver.screen.show_focus("go");
  driver.frame();
  EXPECT_EQ(driver.explanation(), "Play");
  driver.hover({400, 400});
  EXPECT_EQ(driver.explanation(), "");
}

TEST(Widgets, ScreenReadersGetEverySentenceAndAreToldTheVerdicts) {
  Driver driver([&](Ui& ui) {
    title(ui, verbatim("title"));
    caption(ui, verbatim("caption"));
    error_callout(ui, {verbatim("cause"), {2, 3}});
  });
  driver.frame();
  EXPECT_EQ(driver.screen.output().prose, "title\ncaption\nLine 2, column 3: cause\n");
  EXPECT_EQ(driver.screen.output().news, "title\nLine 2, column 3: cause\n");
}

TEST(Widgets, EdgesFadeOverOneDevicePixel) {
  float fringe = 0;
  Driver driver([&](Ui& ui) { fringe = ui.paint()._FringeScale; }, {.pixel_ratio = 2});
  driver.frame();
  EXPECT_EQ(fringe, 0.5F);
}

TEST(Widgets, AListDrawsOnlyItsVisibleRowsAndFollowsTheSelection) {
  int selected = 0;
  Driver driver([&](Ui& ui) {
    const ListStyle style{.label = verbatim("rows"), .count = 100'000, .selected = selected};
    selected = list(ui, "rows", kArea, style, [](int, const Rect&) {}).value_or(selected);
  });
  driver.frame();
  driver.screen.send({.key = "End", .control = "rows"});
  driver.settle();
  EXPECT_EQ(selected, 99'999);
  EXPECT_FALSE(driver.has("rows/99990"));
  driver.click("rows/99997");
  EXPECT_EQ(selected, 99'997);
}

TEST(Widgets, AStepperRefusesATypedNumberOutOfRangeInItsDialog) {
  int value = 5;
  Driver driver([&](Ui& ui) { stepper(ui, "size", verbatim("Size"), value, {3, 32}); });
  driver.frame();
  driver.click("size/more");
  EXPECT_EQ(value, 6);
  driver.click("size");
  EXPECT_EQ(driver.type("99"), "Type a whole number from 3 to 32.");
  EXPECT_EQ(value, 6);
  EXPECT_EQ(driver.type("３２"), "");
  EXPECT_EQ(value, 32);
}

TEST(Widgets, AFingerThatScrollsOverASliderLeavesItsValue) {
  int value = 0;
  Driver driver([&](Ui& ui) {
    const Panel panel(ui, "panel", kArea);
    slider(ui, "level", verbatim("Level"), value, {0, 100}, "");
    ui.place({0, 1000});
  });
  driver.frame();
  const Rect before = driver.rect("level");
  driver.swipe(before.centre(), before.centre() - ImVec2(2, 20));
  EXPECT_EQ(value, 0);
  EXPECT_LT(driver.rect("level").min.y, before.min.y);
  driver.swipe(driver.rect("level").centre(), driver.rect("level").point(1, 0.5F));
  EXPECT_EQ(value, 100);
}

TEST(Sheet, PullsUpOverThePictureAndDownToItsTabs) {
  int tab = 0;
  int presses = 0;
  Driver driver(
      [&](Ui& ui) {
        const Layout layout = lay_out(ui);
        {
          const Panel side(ui, "side", layout.side, {.scrolls = false});
          const std::array tabs{Choice{"a", "ui:play"}, Choice{"b", "ui:pause"}};
          tab_bar(ui, tabs, tab);
        }
        const Panel stage(ui, "stage", layout.stage);
        presses += button(ui, "low", "ui:play", {.at = Rect(layout.stage).cut_bottom(100)});
      },
      {.width = 375, .height = 508});
  const auto pull = [&](float distance) {
    const ImVec2 start = driver.rect("tab/b").centre();
    driver.swipe(start, start - ImVec2(0, distance));
    driver.settle();
  };
  driver.frame();
  const Rect picture = driver.rect("stage");
  const ImVec2 covered = driver.rect("low").centre();
  pull(80);
  EXPECT_EQ(tab, 0);
  EXPECT_EQ(driver.rect("stage"), picture);
  EXPECT_LT(driver.rect("side").min.y, 40);
  driver.click(covered);
  EXPECT_EQ(presses, 0);

  driver.click("sheet");
  driver.settle();
  driver.click(covered);
  EXPECT_EQ(presses, 1);
  pull(-60);
  EXPECT_EQ(driver.rect("side").height(), Sheet::kHeadHeight);
  EXPECT_GT(driver.rect("stage").height(), picture.height());
  driver.click("tab/a");
  driver.settle();
  EXPECT_EQ(driver.rect("stage"), picture);
}

TEST(Transport, PlaysInTrueTimeAndComesToRestAtTheEnd) {
  Transport transport;
  int position = 0;
  int speed = 100;
  Driver driver([&](Ui& ui) {
    transport.draw(ui, lay_out(ui).transport, {.length = 10, .units_per_second = 2}, position,
                   speed);
  });
  driver.key("]");
  driver.screen.send({.key = " "});
  driver.frame(60);
  EXPECT_EQ(position, 0) << "the pause before playing is not playing time";
  driver.frame(1);
  EXPECT_EQ(position, 4);
  driver.settle();
  EXPECT_EQ(position, 10);
  driver.click("step-back");
  EXPECT_EQ(position, 9);
}

TEST(Text, WrapsJapaneseBetweenCharactersButNotBeforeAFullStop) {
  std::vector<std::string_view> lines;
  Driver driver(
      [&](Ui& ui) { lines = wrap(ui, "あいう。え\none two", text_size(ui, "あいう").x + 1); },
      {.japanese = true});
  driver.frame();
  EXPECT_EQ(lines, (std::vector<std::string_view>{"あい", "う。え", "one", "two"}));
}

TEST(Fonts, AreAllRasterisedAtThePixelRatio) {
  Driver driver([](Ui& ui) { draw_text(ui, {0, 0}, "bold", {.bold = true}); }, {.pixel_ratio = 2});
  driver.frame();
  for (const bool bold : {false, true}) {
    EXPECT_EQ(driver.screen.fonts.font(bold)->LastBaked->RasterizerDensity, 2);
  }
}

TEST(Fonts, LeaveToTheSystemWhatTheyLackAndNoticeMissingJapanese) {
  std::string text = "plain → text";
  std::u32string painted;
  float width = 0;
  Driver driver([&](Ui& ui) { width = draw_text(ui, {0, 0}, text).width(); });
  driver.screen.fonts.paint_glyph = [&](char32_t character, float, bool) {
    painted += character;
    return PaintedGlyph{.advance = 40, .width = 1, .height = 1, .pixels = "RGBA"};
  };
  driver.frame();
  text = "한😀";
  driver.frame();
  EXPECT_EQ(painted, U"한😀");
  EXPECT_EQ(width, 80);
  EXPECT_FALSE(driver.screen.fonts.glyph_missing());
  text = "鿿";
  driver.frame();
  EXPECT_TRUE(driver.screen.fonts.glyph_missing());
}

}  // namespace
}  // namespace plyground::web
