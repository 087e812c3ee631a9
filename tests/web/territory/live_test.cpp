#include <array>
#include <functional>

#include <gtest/gtest.h>

#include "plyground/base/random.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/formats/write.h"
#include "plyground/text/json.h"
#include "tests/web/support/fit.h"
#include "tests/web/territory/board_harness.h"

namespace plyground::test {
namespace {

using namespace territory;

constexpr Orders kBuildLeft{{{ActionType::kBuild, Direction::kLeft}}};
constexpr Orders kMoveDown{{{ActionType::kMove, Direction::kDown}}};

Record hosted(int id) {
  Record record = open_ring();
  record.id = id;
  record.names = {"Red", "Blue"};
  return record;
}

/// What the shell loads to bring up the view.
Record listed(const Record& record) {
  const Json list{{"matches", Json::array({match_listing_json(record, 0)})}};
  return *study::read_territory(write_json(list)).value().analysis().record;
}

/// The view, with this test as its server.
class LiveHarness : public BoardHarness {
 public:
  explicit LiveHarness(Json own_team, bool is_fast = true)
      : BoardHarness(listed(hosted(7))), team_(std::move(own_team)), fast_(is_fast) {
    connect();
  }

  void connect() {
    tell("matches", R"({"matches": [{"id": 7}, {"id": 8}]})");
    report();
  }

  /// As the shell does it: the saved study in a new view, which is then told of the server.
  void reload() {
    study = study::unpack_territory(study::pack(study)).value();
    view = web::make_territory_view();
    connect();
  }

  void undo_to(const study::TerritoryStudy& earlier) {
    view->interrupt();
    study = earlier;
    settle();
  }

  /// The match that was `live` goes on unwatched.
  void switch_match() {
    std::swap(live, unwatched);
    click("live-match/" + std::to_string(live.id));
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
                               {"plan", plan},
                               {"match", match_listing_json(live, 0)},
                               {"state", match_state_json(live, 0)}}));
  }

  void play(const Orders& orders) {
    live.match.turns.push_back(orders);
    plan = nullptr;
    report();
  }

  void accept(const Orders& orders) {
    plan = {{"turn", live.match.turns.size() + 1}, {"actions", orders_json(orders, 1)}};
  }

  std::vector<Orders> main_line() const {
    const study::MoveTree& tree = *study.analysis().tree;
    return tree.turns(tree.line_end(study::kRootNode));
  }

  std::string note() const {
    return (*study.analysis().tree)[study::cursor_node(study.analysis())].note;
  }

  std::vector<std::string> bodies_of(std::string_view name) const {
    std::vector<std::string> bodies;
    for (const web::HostMessage& message : sent) {
      if (message.topic == "live" && message.name == name) bodies.push_back(message.body);
    }
    return bodies;
  }

  void order_wall() {
    click("action/build");
    click_cell({5, 2});
    click_cell({4, 2});
    settle();
  }

  Record live = hosted(7);
  Record unwatched = hosted(8);
  Json plan;

 private:
  Json team_;
  bool fast_;
};

const std::vector<std::string> kWallPlan{R"({"turn":1,"actions":[{"type":2,"dir":8}]})"};

TEST(Live, TheTurnAndSendAreInViewOnEveryScreen) {
  LiveHarness harness(1, false);
  on_every_screen(harness, [&] {
    EXPECT_EQ(misfits(harness, {"action/build", "end-turn"}), "");
    EXPECT_TRUE(harness.screen.display.japanese || harness.shows("Your move"));
  });
}

TEST(Live, ALinkOpensOnItsMovesAndAReloadComesBackWithTheServer) {
  LiveHarness harness(1);
  harness.play(kMoveDown);
  ASSERT_EQ(harness.study.tab, study::TerritoryTab::kLive);
  harness.view = web::make_territory_view();
  harness.settle();
  EXPECT_TRUE(harness.has("moves/1"));
  harness.connect();
  EXPECT_EQ(harness.study.tab, study::TerritoryTab::kLive);
}

TEST(Live, FollowsTheMatchAndStopsAskingAtItsEnd) {
  LiveHarness harness(nullptr);
  EXPECT_TRUE(harness.shows("Red to move"));
  EXPECT_FALSE(harness.has("end-turn"));
  harness.play(kBuildLeft);
  EXPECT_EQ(harness.turn(), 1);
  EXPECT_TRUE(harness.position().territory[0].contains({2, 2}));

  harness.tell("no-report");
  EXPECT_TRUE(harness.shows("does not answer"));
  harness.live.match.turns.resize(harness.live.match.turn_limit);
  harness.report("finished");
  EXPECT_EQ(harness.turn(), 30);
  EXPECT_FALSE(harness.shows("does not answer"));
  EXPECT_EQ(harness.bodies_of("watch"),
            (std::vector<std::string>{"", "after=0", "after=1", "after=1"}));
}

TEST(Live, LeavesAVisitorInTheirOwnVariation) {
  LiveHarness harness(nullptr);
  ASSERT_TRUE(study::play_turn(harness.study, kMoveDown));
  const Position explored = harness.position();
  harness.play(kBuildLeft);
  harness.play({});
  EXPECT_EQ(harness.position(), explored);
  const study::Analysis& analysis = harness.study.analysis();
  EXPECT_EQ(study::match_to(analysis, analysis.tree->line_end(study::kRootNode)),
            harness.live.match);

  harness.click("live-return");
  harness.play({});
  EXPECT_EQ(harness.turn(), 3);
}

TEST(Live, InFastModeSendsOrdersOnlyWhenToldTo) {
  LiveHarness harness(1);
  harness.order_wall();
  EXPECT_TRUE(harness.bodies_of("plan").empty());
  harness.click("end-turn");
  harness.play(kBuildLeft);
  harness.click("end-turn");  // on the other team's turn
  EXPECT_EQ(harness.bodies_of("plan"), kWallPlan);
}

TEST(Live, ByTheClockSendsEachOrderAndSaysWhatBecameOfIt) {
  LiveHarness harness(1, false);
  harness.order_wall();
  harness.report();
  EXPECT_EQ(harness.bodies_of("plan"), kWallPlan);
  harness.tell("lost");
  EXPECT_TRUE(harness.shows("may not have arrived"));
  harness.click("end-turn");
  harness.tell("accepted");
  EXPECT_TRUE(harness.shows("has your orders"));
}

TEST(Live, LookingBackDoesNotWithdrawOrders) {
  LiveHarness harness(1, false);
  harness.play({});
  harness.play({});
  harness.order_wall();
  study::seek(harness.study, 1);
  harness.settle();
  study::seek(harness.study, 2);
  harness.settle();
  EXPECT_EQ(harness.study.pending, kBuildLeft);
  EXPECT_EQ(harness.bodies_of("plan").size(), 1U);
}

TEST(Live, TakesOverTheListingThatBroughtUpTheView) {
  LiveHarness harness(nullptr);
  ASSERT_EQ(harness.study.matches.size(), 1U);
  EXPECT_EQ(harness.study.analysis().record->names[0], "Red");
  EXPECT_EQ(harness.study.tab, study::TerritoryTab::kLive);
}

TEST(Live, AReloadKeepsNotesVariationsAndTheCursor) {
  LiveHarness harness(nullptr);
  harness.play({});
  // At the end of the server's turns, a move that is tried looks like one more of them.
  ASSERT_TRUE(study::play_turn(harness.study, kMoveDown));
  ASSERT_TRUE(study::annotate(harness.study, "mine"));
  harness.click("tab/moves");
  harness.live.match.turns.resize(3);
  harness.reload();
  EXPECT_EQ(harness.study.matches.size(), 1U);
  EXPECT_EQ(harness.main_line(), harness.live.match.turns);
  EXPECT_EQ(harness.note(), "mine");
  EXPECT_EQ(harness.study.tab, study::TerritoryTab::kMoves);
}

TEST(Live, AReloadGoesOnFollowingTheMatchOnScreen) {
  LiveHarness harness(nullptr);
  harness.switch_match();
  harness.live.match.turns.resize(2);
  harness.reload();
  EXPECT_EQ(harness.study.analysis().record->id, 8);
  EXPECT_EQ(harness.turn(), 2);
}

TEST(Live, EachMatchKeepsItsNotesAndCursorThroughASwitch) {
  LiveHarness harness(nullptr);
  ASSERT_TRUE(study::play_turn(harness.study, kMoveDown));
  ASSERT_TRUE(study::annotate(harness.study, "seven"));
  harness.switch_match();
  ASSERT_TRUE(study::annotate(harness.study, "eight"));
  harness.unwatched.match.turns.resize(2);
  harness.switch_match();
  EXPECT_EQ(harness.note(), "seven");
  EXPECT_EQ(harness.main_line(), harness.live.match.turns);
  harness.switch_match();
  EXPECT_EQ(harness.note(), "eight");
  EXPECT_EQ(harness.study.matches.size(), 2U);
}

TEST(Live, ARestartedServersMatchStandsBesideTheEarlierOne) {
  for (const bool reloads : {false, true}) {
    for (const std::vector<Orders>& turns : {std::vector<Orders>(), std::vector(3, kMoveDown)}) {
      LiveHarness harness(nullptr);
      harness.play(kBuildLeft);
      const study::Analysis earlier = harness.study.analysis();
      harness.live.match.turns = turns;
      reloads ? harness.reload() : harness.report();
      harness.play(kBuildLeft);
      harness.play({});
      ASSERT_EQ(harness.study.matches.size(), 2U);
      EXPECT_EQ(harness.study.matches[0], earlier);
      EXPECT_EQ(harness.main_line(), harness.live.match.turns);
      EXPECT_TRUE(harness.shows("another match 7"));
    }
  }
}

TEST(Live, UndoTakesBackANoteButNoTurnOfTheServers) {
  LiveHarness harness(nullptr);
  const study::TerritoryStudy before = harness.study;
  ASSERT_TRUE(study::annotate(harness.study, "mine"));
  harness.live.match.turns.resize(harness.live.match.turn_limit);
  harness.report("finished");
  harness.undo_to(before);
  EXPECT_EQ(harness.turn(), 30);
  EXPECT_EQ((*harness.study.analysis().tree)[study::kRootNode].note, "");
}

TEST(Live, UndoIntoAnEarlierTurnSendsNoneOfItsOrders) {
  LiveHarness harness(1, false);
  harness.order_wall();
  const study::TerritoryStudy before = harness.study;
  harness.play(kBuildLeft);
  harness.play({});
  harness.accept(kMoveDown);
  harness.report();
  harness.undo_to(before);
  EXPECT_EQ(harness.study.pending, kMoveDown);
  EXPECT_EQ(harness.bodies_of("plan"), kWallPlan);
}

TEST(Live, ANoteGoesToTheTurnThatItWasAskedFor) {
  LiveHarness harness(nullptr);
  harness.play({});
  harness.click("tab/moves");
  harness.key("n");
  const int dialog = harness.sent.back().id;
  harness.play({});
  harness.screen.host.deliver({.topic = "typed", .id = dialog, .body = "on turn 1"});
  harness.settle();
  EXPECT_EQ((*harness.study.analysis().tree)[1].note, "on turn 1");
}

TEST(Live, AMoveBeingTriedIsNeitherSweptAwayNorSent) {
  LiveHarness harness(1, false);
  harness.click("tab/moves");
  harness.order_wall();
  harness.open_tab("live");
  EXPECT_TRUE(harness.shows("have not been sent"));
  harness.click("tab/moves");
  for (const char* key : {"m", "1", "x"}) harness.key(key);
  harness.play({});
  EXPECT_EQ(harness.study.pending, kMoveDown);
  EXPECT_TRUE(harness.bodies_of("plan").empty());
}

TEST(Live, AcceptedOrdersShowAgainAfterAReloadOrASwitch) {
  LiveHarness harness(1, false);
  harness.accept(kBuildLeft);
  harness.reload();
  EXPECT_EQ(harness.study.pending, kBuildLeft);
  harness.switch_match();
  harness.switch_match();
  EXPECT_EQ(harness.study.pending, kBuildLeft);
  EXPECT_TRUE(harness.shows("has your orders"));
  EXPECT_TRUE(harness.bodies_of("plan").empty());
}

TEST(Live, OnlyAReportAskedForAfterTheReceiptOverridesOrders) {
  LiveHarness harness(1, false);
  harness.accept(kMoveDown);
  harness.report();
  harness.order_wall();
  harness.tell("accepted");
  harness.report();
  EXPECT_EQ(harness.study.pending, kBuildLeft);
  harness.report();  // as when a teammate has sent others since
  EXPECT_EQ(harness.study.pending, kMoveDown);
  harness.plan = nullptr;
  harness.report();
  EXPECT_TRUE(harness.shows("Send them again"));
}

TEST(Live, InFastModeUnsentOrdersOutlastAReloadAndALookElsewhere) {
  LiveHarness harness(1);
  harness.order_wall();
  harness.reload();
  harness.switch_match();
  harness.switch_match();
  EXPECT_EQ(harness.study.pending, kBuildLeft);
}

TEST(Live, ADoubleTapOnSendForfeitsNoTurn) {
  LiveHarness harness(1);
  harness.order_wall();
  harness.click("end-turn");
  harness.click("end-turn");  // before the server's answer
  harness.live.match.turns.push_back(kBuildLeft);
  harness.play({});
  harness.click("end-turn");  // after it
  harness.key("Enter");
  EXPECT_EQ(harness.bodies_of("plan"), kWallPlan);
  harness.click("pass");
  EXPECT_EQ(harness.bodies_of("plan").back(), R"({"turn":3,"actions":[{"type":0,"dir":0}]})");
}

TEST(Live, OnAPhoneTheQuestionAboutPassingScrollsIntoView) {
  LiveHarness harness(1);
  harness.screen.display = kPhone;
  harness.key("Enter");
  harness.live.match.turns.resize(1);
  harness.play({});
  harness.key("Enter");
  harness.settle();
  harness.click(harness.rect("pass").point(0.5F, 0.9F));
  EXPECT_EQ(harness.bodies_of("plan").size(), 2U);
}

TEST(Live, SaysWhatTheBoardShowsWhenThatIsNotTheLiveTurn) {
  LiveHarness harness(nullptr);
  harness.play(kBuildLeft);
  harness.live.match.turns.resize(harness.live.match.turn_limit);
  harness.report("finished");
  harness.key("Home");
  EXPECT_TRUE(harness.shows("an earlier turn, 0"));
  ASSERT_TRUE(study::play_turn(harness.study, kMoveDown));
  harness.settle();
  EXPECT_TRUE(harness.shows("turn 1 of a variation"));
  EXPECT_TRUE(harness.shows("The live match is over: Red wins"));
  harness.click("live-return");
  EXPECT_EQ(harness.turn(), 30);
}

TEST(Live, NoRunOfEventsLosesANoteOrATurn) {
  LiveHarness harness(nullptr);
  Random random(13);
  int notes = 0;
  const std::array<std::function<void()>, 6> events{
      [&] { harness.play(random.below(2) == 0 ? kMoveDown : kBuildLeft); },
      [&] { harness.switch_match(); },
      [&] { harness.reload(); },
      [&] { harness.key("ArrowLeft"); },
      [&] { ASSERT_TRUE(study::play_turn(harness.study, kMoveDown)); },
      [&] {
        notes += harness.note().empty() ? 1 : 0;
        ASSERT_TRUE(study::annotate(harness.study, "note"));
      }};
  for (int step = 0; step < 80; ++step) {
    events[random.below(events.size())]();
    const study::MoveTree& shown = *harness.study.analysis().tree;
    ASSERT_EQ(shown.turns(shown.served_end().value()), harness.live.match.turns) << step;
    int kept = 0;
    for (const study::Analysis& analysis : harness.study.matches) {
      for (study::NodeId node = 0; node < analysis.tree->size(); ++node) {
        kept += (*analysis.tree)[node].note.empty() ? 0 : 1;
      }
    }
    ASSERT_EQ(kept, notes) << step;
  }
  EXPECT_EQ(harness.study.matches.size(), 2U);
}

}  // namespace
}  // namespace plyground::test
