#include "web/views/speed/speed_view.h"

#include <gtest/gtest.h>

#include "plyground/speed/judge_format.h"
#include "plyground/speed/stress/plain_rules.h"
#include "plyground/study/speed/operations.h"
#include "tests/speed/twin/samples.h"
#include "tests/web/speed/speed_harness.h"

namespace plyground::web {
namespace {

using study::SpeedStudy;
using study::SpeedTab;
using test::deal_of;

TEST(SpeedView, StepsByEventAndJumpsToRacesAndDeadEnds) {
  SpeedHarness harness;
  const std::pair<const char*, int> keys[] = {{"ArrowRight", 500}, {"d", 1500},   {"N", 1000},
                                              {"n", 1000},         {"End", 2000}, {"D", 1500}};
  for (const auto& [key, time_ms] : keys) {
    harness.key(key);
    EXPECT_EQ(harness.study.cursor_ms, time_ms) << key;
  }
}

TEST(SpeedView, ACancelledCardTurnsBack) {
  SpeedHarness harness;
  const auto height_at = [&](int time_ms) {
    harness.seek(time_ms);
    return harness.rect("flight/B").centre().y;
  };
  const float at_cancel = height_at(1000);
  EXPECT_LT(height_at(700), at_cancel);
  EXPECT_LT(height_at(1300), at_cancel);
  EXPECT_NEAR(height_at(1499), height_at(500), 1);
}

TEST(SpeedView, MarksTheCardsThatFit) {
  SpeedHarness harness("4 C4 C5 D5 CK 2 H9 HQ");
  harness.seek(600);
  EXPECT_TRUE(harness.has("fits/D5"));
  EXPECT_FALSE(harness.has("fits/CK"));
}

TEST(SpeedView, ABarSaysWhyAndStaysSelectedWhileTheCursorIsOnIt) {
  SpeedHarness harness;
  harness.click(harness.rect("bar/5").centre());
  EXPECT_TRUE(harness.explanation().contains("3♥ is B's only card that fits 4♣"));
  EXPECT_TRUE(harness.explanation().contains("200 ms before B's 3♥"));
  EXPECT_EQ(harness.study.selected_bar, 5);
  EXPECT_NEAR(harness.study.cursor_ms, 750, 5);
  harness.key("ArrowLeft");
  EXPECT_EQ(harness.study.selected_bar, 5);
  harness.key("ArrowLeft");
  EXPECT_EQ(harness.study.selected_bar, std::nullopt);
}

TEST(SpeedView, TheWindowZoomsPansAndFollowsTheCursor) {
  SpeedHarness harness;
  harness.key("+");
  harness.key("+");
  harness.settle();
  const study::TimeWindow zoomed = harness.study.window;
  EXPECT_NEAR(zoomed.span_ms, 520, 20);
  const Rect lanes = harness.rect("lanes");
  harness.drag(lanes.point(0.75F, 0.5F), lanes.point(0.25F, 0.5F));
  EXPECT_NEAR(harness.study.window.start_ms, zoomed.span_ms * 0.5, 3);
  harness.key("End");
  EXPECT_GE(harness.study.window.start_ms + harness.study.window.span_ms, 2000);
  harness.key("0");
  EXPECT_EQ(harness.study.window, study::TimeWindow{});
}

TEST(SpeedView, DraggingCardsEditsTheDealAgainstAGhost) {
  SpeedHarness harness;
  harness.click("tab/what-if");
  harness.drag_card("CK", harness.rect("card/C4").centre());
  EXPECT_EQ(harness.deal(), deal_of("CK C4 C5", "H9 H3"));
  EXPECT_TRUE(harness.has("ghost/0") && harness.has("difference"));
  harness.drag_card("C5", harness.rect("card/H3").centre());
  harness.drag_card("SA", harness.rect("cards/A").point(0.9F, 0.5F));
  harness.drag_card("H9", harness.rect("cards/unused").centre());
  EXPECT_EQ(harness.deal(), deal_of("CK C4 SA", "C5 H3"));
  harness.click("reset");
  EXPECT_FALSE(harness.study.is_what_if() || harness.has("ghost/0"));
}

TEST(SpeedView, ARobotKeepsItsLastCard) {
  SpeedHarness harness("1 SA 1 C2");
  harness.click("tab/what-if");
  harness.drag_card("SA", harness.rect("card/C2").centre());
  harness.click("card-remove");
  EXPECT_EQ(harness.deal(), deal_of("SA", "C2"));
}

TEST(SpeedView, ADuelPausesAndPlaysOnFromTheCursor) {
  SpeedHarness harness("2 C4 C5 2 H9 HK");
  harness.start_duel();
  harness.key("q");
  EXPECT_TRUE(harness.study.duel()->play.orders.empty()) << "the card is not on the left";
  harness.key(" ");
  const speed::Duel paused = harness.study.duel()->play;
  harness.settle();
  EXPECT_EQ(harness.study.duel()->play, paused);

  harness.click("resume-duel");
  harness.drag(harness.rect("hand/1").centre(), harness.rect("pile/A").centre());
  harness.settle();
  EXPECT_TRUE(harness.shows("You win at"));
  harness.click("show-hesitation");
  EXPECT_EQ(harness.study.cursor_ms, 500);
}

TEST(SpeedView, NamesTheMisreadingBehindAnOutputAndDrawsItsGame) {
  const std::string input = speed::generate_case(1, 200);
  SpeedHarness harness(input);
  std::string output;
  for (int index = 0; index < harness.study.size(); ++index) {
    output +=
        speed::answer_line(winner_under(harness.study.deal(index), speed::Misreading::kTieToRight));
    output += '\n';
  }
  harness.paste_output(output);
  EXPECT_TRUE(harness.shows("the one moving right lands"));
  EXPECT_TRUE(harness.has("difference") && harness.shows("Inferred"));
  EXPECT_FALSE(harness.shows("Yours"));
  EXPECT_NE(harness.study.printout->of(harness.study.current).winner, play(harness.deal()).winner);
}

TEST(SpeedView, ComparesATraceAndKeepsARefusedOneToBeMended) {
  SpeedHarness harness;
  harness.paste_output("500 A land C4\n500 B put H9");
  EXPECT_TRUE(harness.shows("Line 2, column 7"));
  harness.click("paste-output");
  EXPECT_EQ(harness.sent.back().body, "500 A land C4\n500 B put H9");
  harness.type("500 A land C4\n500 B land H9\n1100 A land C5");
  harness.run_jobs();
  EXPECT_EQ(harness.study.cursor_ms, 1000);
  EXPECT_TRUE(harness.shows("None of the known misreadings"));
  EXPECT_TRUE(harness.has("ghost/2"));
}

/// Drawing alone must change nothing, or a link would not open as it was made.
void expect_to_rest_on_any_study(const Display& display) {
  Random random(1);
  SpeedHarness harness(speed::generate_case(1, 3), display);
  for (int round = 0; round < 100; ++round) {
    SpeedStudy& study = harness.study;
    go_to_deal(study, random.below(study.size()));
    edit_deal(study, test::any_deal(random));
    set_durations(study, random.chance(50) ? speed::Durations{} : test::any_durations(random, 333));
    if (random.chance(30)) {
      start_duel(study);
      advance_duel(study, random.below(3000));
    }
    study.tab = static_cast<SpeedTab>(round % 5);
    study.cursor_ms = random.below(random.chance(80) ? 9000 : speed::kLatestTimeMs);
    study.window = {random.below(9000), random.chance(50) ? 0 : random.below(5000)};
    study.selected_bar = random.below(60);
    const SpeedStudy before = study;
    harness.view->interrupt();
    const float across = 0.01F * random.below(100);
    harness.hover({display.width * across, display.height * 0.01F * random.below(100)});
    harness.settle();
    ASSERT_EQ(study, before);
    ASSERT_GE(harness.view->summary(study).size(), 2U);
    ASSERT_FALSE(harness.shows("speed:")) << harness.screen.output().texts;
  }
}

TEST(SpeedView, RestsOnAnyStudy) { expect_to_rest_on_any_study({.reduced_motion = true}); }

TEST(SpeedView, RestsOnAnyStudyOnAPhoneInJapanese) {
  expect_to_rest_on_any_study({.width = 390, .height = 760, .dark = true, .japanese = true});
}

TEST(SpeedView, RestsOnAnyStudyInATinyWindow) {
  expect_to_rest_on_any_study({.width = 200, .height = 260, .reduced_motion = true});
}

}  // namespace
}  // namespace plyground::web
