#include <gtest/gtest.h>

#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/write.h"
#include "plyground/text/json.h"
#include "tests/web/territory/board_stage.h"

namespace plyground::test {
namespace {

using namespace territory;

constexpr Orders kBuildLeft{{{ActionType::kBuild, Direction::kLeft}}};
constexpr Orders kMoveDown{{{ActionType::kMove, Direction::kDown}}};

/// The view, with this test as its server.
class LiveStage : public BoardStage {
 public:
  explicit LiveStage(Json own_team, bool is_fast = true)
      : BoardStage(open_ring()), team_(std::move(own_team)), fast_(is_fast) {
    live.id = 7;
    live.names = {"Red", "Blue"};
    tell("matches", R"({"matches": [{"id": 7}, {"id": 8}]})");
    report();
  }

  void tell(std::string name, std::string body = "") {
    screen.host.deliver({"live", 0, std::move(name), std::move(body)});
    settle();
  }

  void report(const char* phase = "playing") {
    tell("report", write_json({{"teams", {{{"name", live.names[0]}}, {{"name", live.names[1]}}}},
                               {"team", team_},
                               {"phase", phase},
                               {"fast", fast_},
                               {"milliseconds", 2000},
                               {"match", match_listing_json(live, 0)},
                               {"state", match_state_json(live, 0)}}));
  }

  void play(const Orders& orders) {
    live.match.turns.push_back(orders);
    report();
  }

  std::vector<std::string> bodies_of(std::string_view name) const {
    std::vector<std::string> bodies;
    for (const web::Letter& letter : sent) {
      if (letter.topic == "live" && letter.name == name) bodies.push_back(letter.body);
    }
    return bodies;
  }

  void order_wall() {
    click("action/build");
    click_cell({5, 2});
    click_cell({4, 2});
    settle();
  }

  Record live = open_ring();

 private:
  Json team_;
  bool fast_;
};

const std::vector<std::string> kWallPlan{R"({"turn":1,"actions":[{"type":2,"dir":8}]})"};

TEST(Live, FollowsTheMatchAndStopsAskingAtItsEnd) {
  LiveStage stage(nullptr);
  EXPECT_TRUE(stage.shows("Red to move"));
  EXPECT_FALSE(stage.has("end-turn"));
  stage.play(kBuildLeft);
  EXPECT_EQ(stage.turn(), 1);
  EXPECT_TRUE(stage.position().territory[0].contains({2, 2}));

  stage.tell("no-report");
  EXPECT_TRUE(stage.shows("does not answer"));
  stage.live.match.turns.resize(stage.live.match.turn_limit);
  stage.report("finished");
  EXPECT_EQ(stage.turn(), 30);
  EXPECT_FALSE(stage.shows("does not answer"));
  EXPECT_EQ(stage.bodies_of("watch"),
            (std::vector<std::string>{"", "after=0", "after=1", "after=1"}));
}

TEST(Live, LeavesAVisitorInTheirOwnVariation) {
  LiveStage stage(nullptr);
  ASSERT_TRUE(study::play_turn(stage.study, kMoveDown));
  const Position explored = stage.position();
  stage.play(kBuildLeft);
  stage.play({});
  EXPECT_EQ(stage.position(), explored);
  const study::Analysis& analysis = stage.study.analysis();
  EXPECT_EQ(study::match_to(analysis, analysis.tree->line_end(study::kRootNode)), stage.live.match);

  stage.click("live-return");
  stage.play({});
  EXPECT_EQ(stage.turn(), 3);
}

TEST(Live, InFastModeSendsOrdersOnlyWhenToldTo) {
  LiveStage stage(1);
  stage.order_wall();
  EXPECT_TRUE(stage.bodies_of("plan").empty());
  stage.click("end-turn");
  stage.play(kBuildLeft);
  stage.click("end-turn");  // on the other team's turn
  EXPECT_EQ(stage.bodies_of("plan"), kWallPlan);
}

TEST(Live, ByTheClockSendsEachOrderAndSaysWhatBecameOfIt) {
  LiveStage stage(1, false);
  stage.order_wall();
  stage.report();
  EXPECT_EQ(stage.bodies_of("plan"), kWallPlan);
  stage.tell("lost");
  EXPECT_TRUE(stage.shows("may not have arrived"));
  stage.click("end-turn");
  stage.tell("accepted");
  EXPECT_TRUE(stage.shows("has your orders"));
}

TEST(Live, LookingBackDoesNotWithdrawOrders) {
  LiveStage stage(1, false);
  stage.play({});
  stage.play({});
  stage.order_wall();
  study::seek(stage.study, 1);
  stage.settle();
  study::seek(stage.study, 2);
  stage.settle();
  EXPECT_EQ(stage.study.pending, kBuildLeft);
  EXPECT_EQ(stage.bodies_of("plan").size(), 1U);
}

TEST(Live, KeepsEachMatchOfTheServerOnce) {
  LiveStage stage(nullptr);
  for (const int id : {8, 7}) {
    stage.click("live-match/" + std::to_string(id));
    stage.live.id = id;
    stage.play({});
    EXPECT_EQ(stage.study.analysis().record->id, id);
  }
  EXPECT_EQ(stage.study.matches.size(), 2U);
  EXPECT_EQ(stage.turn(), 2);
}

}  // namespace
}  // namespace plyground::test
