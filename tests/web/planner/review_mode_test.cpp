#include "tests/web/planner/table.h"
#include "tests/web/support/fit.h"

namespace plyground::test {
namespace {

/// Team 1 passes its only turn, in which one wall would have closed two castles.
study::TerritoryStudy missed_ring() {
  study::TerritoryStudy study = two_rings(2, 2);
  study.tab = study::TerritoryTab::kReview;
  return study;
}

TEST(ReviewTab, ShowsProgressAndCanBeCancelled) {
  TerritoryTable table(missed_ring());
  table.click("start-review");
  EXPECT_TRUE(table.shows("Evaluating every turn"));
  table.use("cancel-review");
  EXPECT_TRUE(table.has("start-review"));
  EXPECT_FALSE(table.has("findings"));
}

TEST(ReviewTab, OpensOnTheDecidingTurnWhoseLineBecomesAVariation) {
  TerritoryTable table(missed_ring());
  table.use("start-review");
  EXPECT_EQ(table.study.analysis().turn, 0);
  EXPECT_TRUE(table.has("deciding/0") && table.shows("was better than") && table.shows("Accuracy"));
  table.key(".");
  EXPECT_TRUE(table.shows("Preview of turn 1: Team 1 leads by 300"));
  table.expect_link_to_keep_the_study();

  table.click("adopt");
  EXPECT_GT(table.study.analysis().tree->size(), 3);
  EXPECT_EQ(table.study.review.played, 0);
  table.click("tab/review");
  EXPECT_TRUE(table.has("deciding/0")) << "a variation leaves the main line's review as it is";
  table.click("deciding/0");
  EXPECT_EQ(table.study.analysis().line, 2) << "the slider is back on the main line";
}

TEST(ReviewTab, LeavesACursorThatHasMovedWhereItIs) {
  TerritoryTable table(missed_ring());
  table.click("start-review");
  table.key("ArrowLeft");
  table.run_jobs();
  EXPECT_EQ(table.study.analysis().turn, 1);
  table.key("ArrowUp");
  EXPECT_EQ(table.study.analysis().turn, 0);
}

TEST(ReviewTab, MarksStandInTheGraphAndTheMoveList) {
  study::TerritoryStudy study = two_rings(2, 2);
  study.review.requested = true;
  TerritoryTable table(study);
  table.run_jobs();
  EXPECT_EQ(table.study.analysis().turn, 2) << "a link opens where it was made";
  EXPECT_TRUE(table.shows("? −270"));
  EXPECT_TRUE(table.explanation_at("graph-mark/0").contains("Expected at the end: Team 1 by"));
  table.click("graph-mark/0");
  EXPECT_EQ(table.study.analysis().turn, 0);
}

TEST(ReviewTab, AnEarlierMainLineGetsItsReviewBackAtOnce) {
  TerritoryTable table(missed_ring());
  table.use("start-review");
  const study::TerritoryStudy before = table.study;
  study::seek(table.study, 2);
  study::delete_from_cursor(table.study);
  table.frame();
  EXPECT_FALSE(table.has("deciding/0"));
  table.study = before;
  table.frame();
  EXPECT_TRUE(table.has("deciding/0"));
}

TEST(ReviewTab, FitsEveryScreen) {
  TerritoryTable table(missed_ring());
  table.use("start-review");
  on_every_screen(table, [&] { EXPECT_EQ(misfits(table), ""); });
  table.use("retry");
  on_every_screen(table, [&] { EXPECT_EQ(misfits(table, {"action/build", "end-turn"}), ""); });
}

TEST(Retry, ABetterTurnSolvesAMistakeAndChangesNoLine) {
  study::TerritoryStudy study = missed_ring();
  study.engine.on = true;
  TerritoryTable table(study);
  table.use("start-review");
  table.use("learn/1");
  EXPECT_FALSE(table.has("evaluation-bar") || table.shows("was better than"))
      << "they give it away";
  table.use("end-turn");
  EXPECT_TRUE(table.shows("That is the turn that was played"));
  for (const char* key : {"1", "d", "Enter"}) table.key(key);
  table.run_jobs();
  EXPECT_TRUE(table.has("retry-help"));
  for (const char* key : {"1", "b", "a", "Enter"}) table.key(key);
  table.run_jobs();
  EXPECT_FALSE(table.has("retry-help"));
  table.expect_link_to_keep_the_study();
  table.use("retry-next");
  EXPECT_TRUE(table.shows("solved 1 of 1"));
  table.use("end-retry");
  EXPECT_TRUE(table.study.analysis().tree == study.analysis().tree);
  EXPECT_EQ(table.study.pending, territory::Orders{});
}

TEST(Retry, GivesAHintThenTheSolutionAndWaitsWhileOneLooksElsewhere) {
  TerritoryTable table(missed_ring(), kPhone);
  table.use("start-review");
  table.use("retry");
  table.use("retry-help");
  EXPECT_TRUE(table.shows("Mason 1's action matters most"));
  table.key("End");
  table.use("resume-retry");
  EXPECT_EQ(table.study.analysis().turn, 0);
  table.use("retry-help");
  EXPECT_TRUE(table.shows("was better than"));
  table.expect_link_to_keep_the_study();
  table.use("retry-next");
  EXPECT_TRUE(table.shows("solved 0 of 1"));
}

}  // namespace
}  // namespace plyground::test
