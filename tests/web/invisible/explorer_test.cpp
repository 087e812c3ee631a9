#include "tests/web/invisible/explorer.h"

#include <sstream>

#include <gtest/gtest.h>

#include "plyground/invisible/generate.h"
#include "web/views/invisible/tree/tidy_layout.h"

namespace plyground::invisible {
namespace {

using web::explorer::TidyLayout;

float distance(const web::Rect& a, const web::Rect& b) {
  return std::abs(a.min.x - b.min.x) + std::abs(a.min.y - b.min.y);
}

TEST(InvisibleLayout, NothingOverlapsAndParentsStandOverTheirChildren) {
  Random random(1);
  const Decks decks = generate_decks(1, 12);
  for (int round = 0; round < 100; ++round) {
    Tree tree(decks, {});
    for (int step = 0; step < 4 * round; ++step) {
      tree.unfold(tree.size() - 1 - random.below(std::min(tree.size(), 4 + round)));
    }
    const TidyLayout layout(tree);
    for (int depth = 0; depth < layout.rows(); ++depth) {
      const std::span<const int> row = layout.row(depth);
      for (std::size_t index = 1; index < row.size(); ++index) {
        ASSERT_GE(layout.x(row[index]) - layout.x(row[index - 1]), TidyLayout::kSlot);
      }
    }
    for (int node = 0; node < tree.size(); ++node) {
      const auto [play, pass] = tree[node].children;
      if (pass == Tree::kNone) continue;
      ASSERT_EQ(2 * layout.x(node), layout.x(pass) + layout.x(play == Tree::kNone ? pass : play));
    }
  }
}

TEST(InvisibleExplorer, TheNodeInHandStaysPut) {
  Explorer explorer;
  const web::Rect before = explorer.rect("node/pcc");
  const int nodes = explorer.study.tree().size();
  explorer.use({"node/pcc"});
  EXPECT_EQ(explorer.path(), "pcc");
  EXPECT_GT(explorer.study.tree().size(), nodes);
  EXPECT_LT(distance(explorer.rect("node/pcc"), before), 1.5F);
  for (const char* tool : {"unfold-levels", "fold", "unfold-best", "fold-others"}) {
    const auto outline = *explorer.study.outline();
    explorer.use({tool});
    EXPECT_NE(*explorer.study.outline(), outline) << tool;
    EXPECT_LT(distance(explorer.rect("node/pcc"), before), 1.5F) << tool;
  }
}

TEST(InvisibleExplorer, PansZoomsAndFindsItsWayBack) {
  Explorer explorer;
  const web::Rect home = explorer.rect("node/");
  const ImVec2 corner = explorer.rect("tree").point(0.9F, 0.05F);
  explorer.drag(corner, corner + ImVec2(30, 90));
  EXPECT_NEAR(explorer.rect("node/").min.y, home.min.y + 90, 1);
  explorer.press({"+"});
  EXPECT_NEAR(explorer.rect("node/").width(), home.width() * 1.5F, 1);
  explorer.use({"minimap", "locate"});
  EXPECT_FALSE(explorer.study.camera());
  EXPECT_LT(distance(explorer.rect("node/"), home), 1.5F);
  explorer.press({"a"});
  EXPECT_FALSE(explorer.has("minimap"));
}

TEST(InvisibleExplorer, TheMinimapAndTheKeyLieClearOfTheTree) {
  Explorer explorer(generate_case(1, kJudgeMaxCards), {.width = 984, .height = 720});
  EXPECT_FALSE(explorer.rect("minimap").overlaps(explorer.rect("tree")));
  EXPECT_FALSE(explorer.rect("number-key").overlaps(explorer.rect("tree")));
  EXPECT_TRUE(explorer.shows("final lead") && explorer.shows("cost"));
}

TEST(InvisibleExplorer, TheWholeTreeHasTheLinesEndAndStaysWhole) {
  Explorer explorer("1 1  5  7");
  explorer.study.fold_others();
  explorer.press({"a"});
  EXPECT_NE(explorer.study.tree().find(*explorer.study.line()), Tree::kNone);
  EXPECT_EQ(study::unpack_invisible(pack(explorer.study)), explorer.study);
  explorer.study.unfold_levels(InvisibleStudy::kMaxLevels);
  explorer.screen.display.width = 1100;
  explorer.press({"ArrowRight"});
  int nodes = 0;
  for (const web::Mark& mark : explorer.screen.output().marks) {
    if (!mark.id.starts_with("node/")) continue;
    ++nodes;
    EXPECT_TRUE(explorer.rect("tree").contains(mark.rect.min)) << mark.id;
    EXPECT_TRUE(explorer.rect("tree").contains(mark.rect.max)) << mark.id;
  }
  EXPECT_EQ(nodes, explorer.study.tree().size());
}

TEST(InvisibleExplorer, AWideTreeKeepsItsRowsApartWhenShownWhole) {
  Explorer explorer(generate_case(1, 8));
  explorer.study.fold_others();
  explorer.study.unfold_levels(11);
  explorer.press({"a"});
  // Nodes this small have no marks, so find them by pointing.
  const web::Rect tree = explorer.rect("tree");
  float highest = tree.max.y;
  float lowest = tree.min.y;
  for (int y = static_cast<int>(tree.min.y); y < static_cast<int>(tree.max.y); y += 5) {
    for (const float across : {0.3F, 0.7F}) {
      explorer.hover({tree.point(across, 0).x, static_cast<float>(y)});
      if (explorer.explanation().empty()) continue;
      highest = std::min(highest, static_cast<float>(y));
      lowest = static_cast<float>(y);
    }
  }
  EXPECT_GT(lowest - highest, 50);
}

TEST(InvisibleExplorer, ExplainsTheTableAndTheTree) {
  Explorer explorer;
  explorer.press({"c", "c", "c"});
  EXPECT_EQ(explorer.about("stack/3"),
            "Player 1's jammer. It blocks 50 of player 2's points beneath it.");
  EXPECT_TRUE(explorer.about("stack/2").contains("will score nothing"));
  EXPECT_TRUE(explorer.about("ending").contains("would not count"));
  explorer.press({"p"});
  EXPECT_TRUE(explorer.about("edge/cccp").contains("player 1 banks 10 and player 2 banks 0"));
  explorer.use({"crumb/2"});
  EXPECT_EQ(explorer.path(), "cc");
  EXPECT_TRUE(explorer.about("node/cc").contains("takes the higher value"));
}

TEST(InvisibleExplorer, RefutesAWorseMove) {
  Explorer explorer("1 1  5  -1");
  explorer.press({"c"});
  EXPECT_TRUE(explorer.shows("What is wrong with passing?"));
  explorer.use({"refute"});
  EXPECT_EQ(explorer.path(), "cp");
  EXPECT_NE(explorer.study.tree().find(*explorer.study.line()), Tree::kNone);
  EXPECT_TRUE(explorer.about("cost/cp").contains("player 2 worse off by 5"));
  explorer.press({"ArrowUp"});
  EXPECT_EQ(explorer.path(), "cc");
}

TEST(InvisibleExplorer, TwinsLeadToEachOther) {
  Explorer explorer;
  explorer.press({"c", "c", "p"});
  const Position position = replay(*explorer.study.decks(), explorer.study.path()).back().position;
  explorer.press({"t"});
  const std::string other = explorer.path();
  EXPECT_NE(other, "ccp");
  EXPECT_EQ(replay(*explorer.study.decks(), explorer.study.path()).back().position, position);
  explorer.use({("twin/" + other).c_str()});
  EXPECT_EQ(explorer.path(), "ccp");
}

TEST(InvisibleExplorer, AClickOnTheMapGoesThere) {
  Explorer explorer;
  explorer.use({"tab/map", "map-mover/2"});
  explorer.click(explorer.rect("map").point(0.6F, 0.9F));
  explorer.settle();
  EXPECT_EQ(replay(*explorer.study.decks(), explorer.study.path()).back().position,
            (Position{.used = {2, 2}, .mover = Player::kSecond}));
  EXPECT_TRUE(explorer.explanation().contains("is worth -70") ||
              explorer.explanation().contains("is worth −70"));
}

TEST(InvisibleExplorer, AChallengeHidesValuesUntilItsReview) {
  Explorer explorer("1 1  5  3");
  explorer.use({"tab/play", "play-as/2"});
  EXPECT_EQ(explorer.study.cursor(), 1);
  EXPECT_FALSE(explorer.shows("+2"));
  explorer.press({"End", "b"});
  EXPECT_EQ(explorer.study.cursor(), 1);
  explorer.use({"hints"});
  EXPECT_TRUE(explorer.shows("+2"));
  while (explorer.has("move/pass")) explorer.use({"move/pass"});
  EXPECT_TRUE(explorer.shows("1 mistake cost you"));
  explorer.use({"mistakes/0"});
  EXPECT_TRUE(explorer.shows("What is wrong with passing?"));
}

TEST(InvisibleExplorer, APhoneShowsTheCardsToSomeonePlaying) {
  Explorer explorer(kCase, test::kPhone);
  explorer.use({"tab/play", "play-as/1", "move/play"});
  EXPECT_EQ(explorer.study.cursor(), 2);
  EXPECT_LT(explorer.rect("deck/2/3").max.y, explorer.rect("details").min.y);
}

TEST(InvisibleExplorer, EditsCardsInPlace) {
  Explorer explorer;
  const auto edit = [&](const char* card, const char* text) {
    explorer.click(card);
    explorer.type(text);
    explorer.settle();
  };
  edit("deck/1/2", "200");
  edit("deck/2/4", "-1");
  edit("deck/2/1", "");
  EXPECT_EQ(input_text(explorer.study), "2 3\n10 200\n40 70 -1\n");
  EXPECT_EQ(explorer.study.answer(), solve(*explorer.study.decks()));
  explorer.click("deck/2/1");
  EXPECT_TRUE(explorer.type("1O").contains("“1O” is not a card"));
  EXPECT_EQ(explorer.type("1,500"), "");
  explorer.settle();
  EXPECT_EQ(input_text(explorer.study), "2 3\n10 200\n1500 70 -1\n");
}

TEST(InvisibleExplorer, ThePictureHoldsTheTreeAndNoExportButton) {
  Explorer explorer;
  explorer.use({"export-png"});
  ASSERT_EQ(explorer.sent.back().topic, "picture");
  ImVec2 corner;
  ImVec2 size;
  std::istringstream(explorer.sent.back().body) >> corner.x >> corner.y >> size.x >> size.y;
  const web::Rect picture = web::Rect::at(corner, size);
  EXPECT_TRUE(picture.contains(explorer.rect("node/").centre()));
  for (const char* id : {"export-png", "export-dot", "fold"}) {
    EXPECT_FALSE(picture.contains(explorer.rect(id).centre())) << id;
  }
}

TEST(InvisibleExplorer, DrawsOnlyWhatIsInViewOfTheLongestDecks) {
  Explorer explorer(generate_case(1, kMaxCardsExplored));
  explorer.study.select(Solution(*explorer.study.decks()), Line(3'000, Move::kPlay));
  explorer.press({"c", "p"});
  EXPECT_GT(explorer.study.tree().size(), 5'000);
  EXPECT_LT(explorer.screen.output().marks.size(), 300U);
  EXPECT_TRUE(explorer.has("node/" + explorer.path()));
}

TEST(InvisibleExplorer, EveryControlFitsAPhoneInJapanese) {
  web::Display display = test::kPhone;
  display.japanese = true;
  Explorer explorer(generate_case(2, 50), display);
  for (const char* tab : {"tab/map", "tab/play", "tab/compare", "tab/table"}) {
    explorer.press({"ArrowRight"});
    explorer.use({tab});
    EXPECT_FALSE(explorer.shows("invisible:")) << tab;
    for (const web::Control& control : explorer.screen.output().controls) {
      EXPECT_LE(control.rect.max.x, display.width) << control.id;
    }
  }
}

}  // namespace
}  // namespace plyground::invisible
