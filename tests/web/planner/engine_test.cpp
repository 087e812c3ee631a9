#include "plyground/api/search.h"
#include "tests/web/planner/table.h"
#include "tests/web/support/fit.h"
#include "web/jobs/payload.h"

namespace plyground::test {
namespace {

study::TerritoryStudy analysed_from(int turn) {
  study::TerritoryStudy study = two_rings(4, 4);
  study::seek(study, turn);
  study.engine.on = true;
  return study;
}

void let_it_think(TerritoryTable& table) {
  table.settle();
  table.run_jobs();
}

int count_sent(const TerritoryTable& table, std::string_view topic) {
  return static_cast<int>(std::ranges::count(table.sent, topic, &web::HostMessage::topic));
}

api::AnalysisRequest last_request(const TerritoryTable& table) {
  return web::from_payload<api::AnalysisRequest>(table.sent.back().body);
}

TEST(Engine, OneSwitchGivesABarLinesAndTheLandToCome) {
  TerritoryTable table(two_rings(0, 2));
  EXPECT_FALSE(table.has("evaluation-bar"));
  table.use("engine");
  let_it_think(table);
  EXPECT_TRUE(table.has("engine-line/0"));
  EXPECT_TRUE(table.explanation_at("evaluation-bar").contains("Team 1 by about"));
  EXPECT_TRUE(table.explanation_at("cell/1/1").contains("Team 1 holds it at the end in 100%"));
  table.use("engine-land");
  EXPECT_FALSE(table.explanation_at("cell/1/1").contains("at the end"));
  table.expect_link_to_keep_the_study();
  table.key("l");
  EXPECT_FALSE(table.has("evaluation-bar") || table.has("engine-line/0"));
}

TEST(Engine, TheTurnsOnBothSidesAreReadyBeforeTheCursorGetsThere) {
  TerritoryTable table(analysed_from(2));
  table.run_jobs();
  for (const char* key : {"ArrowLeft", "ArrowRight", "ArrowRight"}) {
    table.key(key);
    EXPECT_TRUE(table.has("engine-line/0")) << table.study.analysis().turn;
  }
}

TEST(Engine, QuickStepsCostNoWorkerAndOnlyARestDeepens) {
  TerritoryTable table(analysed_from(0));
  for (int step = 0; step < 3; ++step) table.key("ArrowRight");
  EXPECT_EQ(count_sent(table, "job"), 1);
  EXPECT_EQ(count_sent(table, "cancel"), 0);
  table.run_jobs();
  table.settle();
  EXPECT_EQ(last_request(table).position.turn, 3);
  EXPECT_GT(last_request(table).budget, 0);
  table.key("Home");
  EXPECT_EQ(count_sent(table, "cancel"), 1) << "a deep search gives way at once";
}

TEST(Engine, ALineIsPreviewedKeptInTheLinkAndAdopted) {
  TerritoryTable table(analysed_from(2), kPhone);
  let_it_think(table);
  table.use("engine-line/0");
  table.key(".");
  EXPECT_TRUE(table.shows("Preview of turn 3: Team 1 leads by"));
  table.expect_link_to_keep_the_study();
  const std::vector<territory::Orders> line = table.study.engine.line;
  table.use("adopt");
  const study::Analysis& analysis = table.study.analysis();
  EXPECT_EQ(analysis.turn, 3);
  const std::vector<territory::Orders> turns = analysis.tree->turns(analysis.line);
  EXPECT_TRUE(std::ranges::equal(std::span(turns).subspan(2), line));
  EXPECT_TRUE(table.study.engine.line.empty());
  EXPECT_TRUE(table.has("engine-line/0")) << "it goes on in the variation";
}

TEST(Engine, APreviewEndsWhenTheCursorMoves) {
  TerritoryTable table(analysed_from(2));
  table.run_jobs();
  table.click("engine-line/0");
  table.key("ArrowRight");
  EXPECT_TRUE(table.study.engine.line.empty());
}

TEST(Engine, FitsEveryScreen) {
  TerritoryTable table(analysed_from(3));
  let_it_think(table);
  on_every_screen(table, [&] { EXPECT_EQ(misfits(table, {"engine", "engine-land"}), ""); });
}

TEST(Engine, AFailedWorkerIsToldAndTheSwitchTriesAgain) {
  TerritoryTable table(analysed_from(3));
  table.screen.host.deliver({"job", table.sent.back().id, "failed"});
  table.sent.clear();
  table.settle();
  EXPECT_TRUE(table.shows("The engine stopped"));
  EXPECT_EQ(count_sent(table, "job"), 0);
  table.key("l");
  table.key("l");
  table.run_jobs();
  EXPECT_TRUE(table.has("engine-line/0"));
}

TEST(Engine, RunsBesideAReviewAndABot) {
  study::TerritoryStudy study = two_rings(2, 4);
  study.engine.on = study.review.requested = true;
  study.seating.bots[0] = "greedy";
  TerritoryTable table(study);
  table.click("tab/play");
  table.click("run-bots");
  table.settle();
  for (const char* job : {"analyse", "review", "bot_turn"}) {
    EXPECT_EQ(std::ranges::count(table.sent, job, &web::HostMessage::name), 1) << job;
  }
  EXPECT_EQ(count_sent(table, "cancel"), 0);
}

}  // namespace
}  // namespace plyground::test
