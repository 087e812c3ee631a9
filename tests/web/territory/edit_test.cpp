#include <gtest/gtest.h>

#include "plyground/study/territory/import.h"
#include "plyground/territory/formats/write.h"
#include "tests/web/territory/board_harness.h"

namespace plyground::web {
namespace {

using namespace territory;
using test::BoardHarness;

TEST(TerritoryEdit, PaintsWithAMirrorAndPlaysTheResult) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  harness.drag(harness.at({0, 0}), harness.at({4, 0}));
  EXPECT_EQ(study::shown_draft(harness.study).field.ponds.count(), 11);

  harness.click("paint/mason");
  harness.click("mirror/none");
  harness.click_cell({6, 4});
  EXPECT_TRUE(harness.shows("same number of masons"));
  harness.click("use-field");
  EXPECT_EQ(harness.study.matches.size(), 1);

  harness.click("paint-team/2");
  harness.click_cell({0, 4});
  harness.click("turns/more");
  harness.click("use-field");
  EXPECT_EQ(harness.study.tab, study::TerritoryTab::kPlay);
  EXPECT_EQ(harness.position().mason_count, 2);
  EXPECT_EQ(harness.study.analysis().record->match.turn_limit, 32);
}

TEST(TerritoryEdit, PaintsByKeysAlone) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  harness.key("Shift+ArrowDown");
  harness.key("Shift+Enter");
  EXPECT_TRUE(study::shown_draft(harness.study).field.ponds.contains({3, 4}));
}

TEST(TerritoryEdit, GeneratesFromASeedAtTheChosenSize) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  harness.click("width/more");
  harness.click("seed");
  harness.type("42");
  EXPECT_EQ(study::to_match(study::shown_draft(harness.study)), generate_field(42, {8, 7, 1, 30}));
}

TEST(TerritoryEdit, NoStepperErasesHandPainting) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  harness.click_cell({6, 0});
  const study::Draft painted = study::shown_draft(harness.study);
  harness.click("width/less");
  EXPECT_EQ(study::to_match(study::shown_draft(harness.study)).field.ponds.count(), 2);
  harness.study = study::unpack_territory(study::pack(harness.study)).value();
  harness.click("width/more");
  harness.click("seed/more");
  EXPECT_EQ(study::shown_draft(harness.study), painted);
  harness.click("masons/more");
  EXPECT_EQ(study::shown_draft(harness.study).field, painted.field);
  EXPECT_EQ(study::shown_draft(harness.study).masons[1].count(), 2);

  harness.click("discard-draft");
  EXPECT_FALSE(harness.study.editor.draft);
}

TEST(TerritoryEdit, TheCaptionIsOfTheDraft) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  EXPECT_TRUE(harness.shows("Team 1 leads by 50"));
  harness.click("paint/wall");
  harness.click("mirror/none");
  harness.click_cell({4, 2});
  EXPECT_TRUE(harness.shows("Draft: Team 1 leads by 220"));
  EXPECT_EQ(harness.view->summary(harness.study).front(), Message("board:totals", 220, 0));
  EXPECT_FALSE(harness.has("score-graph"));
}

TEST(TerritoryFiles, ExportsTheDraftOrTheMatchWhicheverItShows) {
  BoardHarness harness(test::open_ring());
  harness.click("tab/edit");
  harness.click("from-blank");
  harness.click("mirror/none");
  harness.click_cell({1, 0});
  harness.open_tab("files");
  EXPECT_TRUE(harness.shows("cannot be played yet"));
  harness.click("export-field");
  EXPECT_TRUE(harness.sent.back().body.starts_with("0,1,0,0,0,0,0\n0,0,0,0,0,0,0\n"));

  harness.click("export-source/match");
  EXPECT_TRUE(harness.shows("Field CSV cannot hold the starting walls"));
  harness.click("export-field");
  EXPECT_EQ(harness.sent.back().body, write_field_csv(test::open_ring().match));
}

TEST(TerritoryFiles, EveryExportLoadsAgain) {
  const Record record = test::random_record(4, 20);
  BoardHarness harness(record);
  harness.open_tab("files");
  const auto exported = [&](const char* id) {
    harness.click(id);
    return study::line_record(study::read_territory(harness.sent.back().body).value().analysis());
  };
  EXPECT_EQ(exported("export-record"), record);
  for (const char* id : {"export-field", "export-config"}) {
    const Match match = exported(id).match;
    EXPECT_EQ(match.field, record.match.field) << id;
    EXPECT_EQ(match.start, record.match.start) << id;
  }
  harness.click("export-picture");
  EXPECT_EQ(harness.sent.back().topic, "picture");
}

TEST(TerritoryFiles, OpensRememberedFieldsAndListedMatches) {
  BoardHarness harness(test::open_ring());
  std::optional<study::TerritoryStudy> elsewhere;
  std::string library;
  const std::vector<study::NamedText> files{{"lake.csv", write_field_csv(generate_field(9))}};
  study::import_files(elsewhere, files, library);
  harness.screen.host.remember("territory-fields", library);

  harness.open_tab("files");
  EXPECT_TRUE(harness.shows("lake.csv"));
  harness.click("fields/0");
  harness.click("open-field");
  EXPECT_EQ(harness.study.analysis(), elsewhere->analysis());
  harness.click("matches/0");
  harness.click("remove-match");
  EXPECT_EQ(harness.study.matches, elsewhere->matches);
}

}  // namespace
}  // namespace plyground::web
