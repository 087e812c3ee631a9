#include <gtest/gtest.h>

#include "plyground/territory/formats/write.h"
#include "plyground/text/json.h"
#include "tests/web/territory/board_harness.h"

namespace plyground::web {
namespace {

using namespace territory;
using test::BoardHarness;

/// The reply after 30 turns, the contest's length for such a field. Team 1 has two walls.
Record reply_record() {
  Record record = test::open_ring();
  record.match.start.walls = {};
  record.match.turns.resize(30);
  record.match.turns[0][0] = {ActionType::kBuild, Direction::kLeft};
  record.match.turns[2][0] = {ActionType::kBuild, Direction::kDown};
  const std::string reply = write_json(match_state_json(record, 0));
  return study::line_record(study::read_territory(reply).value().analysis());
}

TEST(TerritoryCaveats, NoWinnerIsNamedUntilTheLengthIsGiven) {
  BoardHarness harness(reply_record());
  EXPECT_TRUE(harness.shows("Team 1 leads by 20 (assuming coefficients 10, 30, 100)"));
  EXPECT_TRUE(harness.shows("if 10/30/100"));

  harness.click("set-length");
  EXPECT_EQ(harness.type("thirty"), "Give one whole number, such as 200.");
  EXPECT_EQ(harness.type("29"), "30 turns are played, but the match has only 29.");
  EXPECT_EQ(harness.type("３０"), "");
  EXPECT_TRUE(harness.shows("Team 1 wins by 20 (assuming"));
  EXPECT_EQ(study::unpack_territory(study::pack(harness.study)), harness.study);

  harness.click("set-bonus");
  EXPECT_NE(harness.type("7, 30"), "");
  EXPECT_NE(harness.type("-1 30 100"), "");
  EXPECT_EQ(harness.type("7,30,100"), "");
  harness.frame();
  EXPECT_TRUE(harness.shows("Team 1 wins by 14"));
  EXPECT_FALSE(harness.shows("assum"));
}

TEST(TerritoryCaveats, FilesChangesALengthThatWasGiven) {
  BoardHarness harness(test::open_ring());
  EXPECT_FALSE(harness.has("set-length"));
  harness.open_tab("files");
  harness.click("set-length");
  EXPECT_EQ(harness.type("1,000"), "");
  EXPECT_EQ(harness.study.analysis().record->match.turn_limit, 1000);
}

TEST(TerritoryCaveats, AFieldInDoubtIsNamedAndTheRecordIsNotBlamed) {
  BoardHarness harness(test::with_stray_wall(test::random_record(1, 6), 3, {0, 0}));
  harness.study.analysis().field_name = "C13.csv";
  harness.open_tab("files");
  EXPECT_TRUE(harness.shows("C13.csv"));
  EXPECT_TRUE(harness.shows("Field in doubt"));
  EXPECT_FALSE(harness.shows("Departs from the rules"));
}

}  // namespace
}  // namespace plyground::web
