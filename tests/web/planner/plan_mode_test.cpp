#include "tests/web/planner/table.h"

namespace plyground::test {
namespace {

using territory::ExtraGain;
using territory::GainKind;

TEST(PlanTab, ShowsTheBestPlanForTheChosenHorizon) {
  TerritoryTable table(two_rings(0, 8));
  table.click("tab/plan");
  EXPECT_TRUE(table.shows("Planning"));
  table.run_jobs();
  table.use("horizon/1");
  EXPECT_TRUE(table.shows("Team 1 gains 270 in 1 turn"));
  EXPECT_EQ(table.explanation_at("cell/3/1"), "Turn 1, Team 1's mason 1: build left");
  EXPECT_EQ(table.explanation_at("horizon/5"), "The match ends before then.");
  table.expect_link_to_keep_the_study();
}

TEST(PlanTab, PlansAgainWhenThePositionChanges) {
  TerritoryTable table(two_rings(2, 5));
  table.use("tab/plan");
  EXPECT_TRUE(table.shows("Team 1 gains"));
  table.use("step-back");
  EXPECT_TRUE(table.shows("Team 2 gains 150 in 2 turns"));
}

TEST(PlanTab, SaysWhenTheMatchIsOver) {
  TerritoryTable table(two_rings(2, 2));
  table.use("tab/plan");
  EXPECT_TRUE(table.shows("The match is over."));
  table.use("plan-page/method");
  table.use("layer/loop");
  EXPECT_TRUE(table.shows("The match is over."));
}

TEST(PlanTab, ShowsTheThreat) {
  TerritoryTable table(two_rings(0, 4));
  table.use("tab/plan");
  table.use("threat");
  EXPECT_TRUE(table.shows("Team 2 gains 150"));
  table.expect_link_to_keep_the_study();
}

TEST(PlanTab, PreviewsAPlanAndAdoptsIt) {
  TerritoryTable table(two_rings(1, 4));
  table.use("tab/plan");
  table.key(".");
  table.key(".");
  table.settle();
  EXPECT_EQ(table.study.plan.choice.played, 2);
  EXPECT_EQ(study::answer(table.study), "50 20");
  EXPECT_TRUE(table.shows("170"));
  table.expect_link_to_keep_the_study();

  table.use("adopt");
  EXPECT_EQ(table.study.analysis().turn, 4);
  EXPECT_EQ(study::answer(table.study), "50 170");
}

TEST(PlanTab, ThePlanFollowsPaintedGains) {
  TerritoryTable table(two_rings(0, 2));
  table.study.plan.brush.points = 500;
  table.use("tab/plan");
  table.use("plan-page/gains");
  table.use("gain-kind/f3");
  table.use("cell/5/1");
  EXPECT_EQ(*table.study.plan.extras, (std::vector<ExtraGain>{{GainKind::kBuild, {5, 1}, 0, 500}}));
  EXPECT_TRUE(table.shows("Team 1 gains 10 in 1 turn"));
  table.expect_link_to_keep_the_study();

  table.use("cell/5/1");
  EXPECT_TRUE(table.shows("Team 1 gains 270 in 1 turn"));

  table.drag(table.rect("cell/0/6").centre(), table.rect("cell/4/6").centre());
  EXPECT_EQ(table.study.plan.extras->size(), 5);
  table.use("gain-kind/cell");
  table.use("fill-gains");
  EXPECT_EQ(table.study.plan.extras->size(), 5 + 77);
  table.expect_link_to_keep_the_study();
  table.use("clear-gains");
  EXPECT_TRUE(table.study.plan.extras->empty());
}

TEST(PlanTab, HowItWorksExplainsTheLivePosition) {
  TerritoryTable table(two_rings(0, 2));
  table.use("tab/plan");
  table.use("plan-page/method");
  EXPECT_TRUE(table.explanation_at("cell/1/1").starts_with("w = 130:"));
  table.key("Shift+ArrowUp");
  EXPECT_EQ(table.screen.output().explained, table.rect("cell/5/2")) << "the keys point too";
  table.use("layer/sums");
  EXPECT_TRUE(table.explanation_at("cell/3/1").starts_with("P = 290,"));

  table.use("layer/groups");
  table.hover(table.rect("cell/1/1").min);
  EXPECT_TRUE(table.explanation().contains("is one of 14"));
  table.use("layer/links");
  table.hover(table.rect("cell/1/1").min);
  EXPECT_TRUE(table.explanation().starts_with("J = 0:"));

  table.use("layer/arcs");
  EXPECT_TRUE(table.explanation_at("arc/0").ends_with("make +270."));
  table.explanation_at("cell/2/1");
  EXPECT_TRUE(table.shows("No wall can be built here"));

  table.use("layer/loop");
  EXPECT_TRUE(table.shows("The estimate is 270."));
  table.expect_link_to_keep_the_study();
}

TEST(PlanTab, WorksOnAPhone) {
  TerritoryTable table(two_rings(0, 2), kPhone);
  table.use("tab/plan");
  table.use("adopt");
  EXPECT_EQ(study::answer(table.study), "320 20");
}

TEST(PlanLink, RefusesGainsThatNoBrushCouldPaint) {
  const auto accepts = [](int key, int points) {
    study::Sections sections = study::pack(two_rings(0, 2));
    study::write_section(sections, 43, [&](study::BitWriter& out) {
      out.number(1);
      out.number(key);
      out.signed_number(points);
    });
    return study::unpack_territory(sections).has_value();
  };
  EXPECT_TRUE(accepts(5, 9999));
  EXPECT_FALSE(accepts(5, 10'000));
  EXPECT_FALSE(accepts(5, 0));
  EXPECT_FALSE(accepts(1024, 10));  // a cell gain for one turn
  EXPECT_FALSE(accepts(44 * 1024, 10));
}

}  // namespace
}  // namespace plyground::test
