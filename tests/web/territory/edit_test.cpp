#include <gtest/gtest.h>

#include "plyground/study/territory/import.h"
#include "plyground/territory/formats/write.h"
#include "tests/web/territory/board_stage.h"

namespace plyground::web {
namespace {

using namespace territory;
using test::BoardStage;

TEST(TerritoryEdit, PaintsWithAMirrorAndPlaysTheResult) {
  BoardStage stage(test::open_ring());
  stage.click("tab/edit");
  stage.drag(stage.at({0, 0}), stage.at({4, 0}));
  EXPECT_EQ(study::shown_draft(stage.study).field.ponds.count(), 11);

  stage.click("paint/mason");
  stage.click("mirror/none");
  stage.click_cell({6, 4});
  EXPECT_TRUE(stage.shows("same number of masons"));
  stage.click("use-field");
  EXPECT_EQ(stage.study.matches.size(), 1);

  stage.click("paint-team/2");
  stage.click_cell({0, 4});
  stage.click("turns/more");
  stage.click("use-field");
  EXPECT_EQ(stage.study.tab, study::TerritoryTab::kPlay);
  EXPECT_EQ(stage.position().mason_count, 2);
  EXPECT_EQ(stage.study.analysis().record->match.turn_limit, 32);
}

TEST(TerritoryEdit, PaintsByKeysAlone) {
  BoardStage stage(test::open_ring());
  stage.click("tab/edit");
  stage.key("Shift+ArrowDown");
  stage.key("Shift+Enter");
  EXPECT_TRUE(study::shown_draft(stage.study).field.ponds.contains({3, 4}));
}

TEST(TerritoryEdit, GeneratesFromASeedAtTheChosenSize) {
  BoardStage stage(test::open_ring());
  stage.click("tab/edit");
  stage.click("width/more");
  stage.click("seed");
  stage.type("42");
  EXPECT_EQ(study::to_match(study::shown_draft(stage.study)), generate_field(42, {8, 7, 1, 30}));
}

TEST(TerritoryFiles, EveryExportLoadsAgain) {
  const Record record = test::random_record(4, 20);
  BoardStage stage(record);
  stage.click("tab/files");
  const auto exported = [&](const char* id) {
    stage.click(id);
    return study::line_record(study::read_territory(stage.sent.back().body).value().analysis());
  };
  EXPECT_EQ(exported("export-record"), record);
  for (const char* id : {"export-field", "export-config"}) {
    const Match match = exported(id).match;
    EXPECT_EQ(match.field, record.match.field) << id;
    EXPECT_EQ(match.start, record.match.start) << id;
  }
  stage.click("export-picture");
  EXPECT_EQ(stage.sent.back().topic, "picture");
}

TEST(TerritoryFiles, OpensRememberedFieldsAndListedMatches) {
  BoardStage stage(test::open_ring());
  std::optional<study::TerritoryStudy> elsewhere;
  std::string library;
  const std::vector<study::NamedText> files{{"lake.csv", write_field_csv(generate_field(9))}};
  study::import_files(elsewhere, files, library);
  stage.screen.host.remember("territory-fields", library);

  stage.click("tab/files");
  EXPECT_TRUE(stage.shows("lake.csv"));
  stage.click("fields/0");
  stage.click("open-field");
  EXPECT_EQ(stage.study.analysis(), elsewhere->analysis());
  stage.click("matches/0");
  stage.click("remove-match");
  EXPECT_EQ(stage.study.matches, elsewhere->matches);
}

}  // namespace
}  // namespace plyground::web
