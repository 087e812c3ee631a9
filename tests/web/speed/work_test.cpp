// The view keeps what a person made, and shows nothing that did not happen.

#include <sstream>

#include <gtest/gtest.h>

#include "plyground/base/random.h"
#include "plyground/speed/duel.h"
#include "plyground/study/speed/operations.h"
#include "tests/web/speed/speed_harness.h"

namespace plyground::web {
namespace {

using speed::Misreading;
using study::SpeedStudy;

// B has nothing to play, so the game waits for the visitor's C5.
constexpr const char* kPatient = "2 C4 C5 2 H9 HK";

int played_ms(const SpeedHarness& harness) { return harness.study.duel()->play.played_ms; }

void wait(SpeedHarness& harness, int tenths_of_a_second) {
  while (tenths_of_a_second-- > 0) harness.frame(0.1F);
}

bool paste(SpeedHarness& harness, std::string_view text) {
  const bool taken = harness.view->take_paste(harness.study, text);
  harness.frame();
  harness.run_jobs();
  harness.settle();
  return taken;
}

TEST(SpeedWork, SpaceAndThePlayButtonResumeAPausedDuel) {
  SpeedHarness harness(kPatient);
  harness.click("tab/play");
  harness.click("start-duel");
  for (const bool by_key : {true, true, false}) {
    harness.key(" ");
    const int paused_ms = played_ms(harness);
    by_key ? harness.key(" ") : harness.click("play");
    EXPECT_EQ(harness.study.cursor_ms, paused_ms);
    wait(harness, 20);
    EXPECT_GT(played_ms(harness), paused_ms);
  }
  EXPECT_EQ(harness.study.duels.size(), 1U);
}

TEST(SpeedWork, ADuelsClockStopsWhileTheTableIsCovered) {
  SpeedHarness harness(kPatient);
  harness.start_duel();
  const int before_ms = played_ms(harness);
  harness.screen.display.covered = true;
  wait(harness, 30);
  harness.screen.display.covered = false;
  wait(harness, 5);
  EXPECT_EQ(played_ms(harness), before_ms) << "there is a count-in first";
  wait(harness, 20);
  EXPECT_GT(played_ms(harness), before_ms);
}

TEST(SpeedWork, EveryDuelIsListedAndOneWithOtherCardsSaysSo) {
  SpeedHarness harness(kPatient);
  harness.start_duel();
  harness.key(" ");
  const speed::Trace first = harness.study.trace();
  harness.click("shuffle-duel");
  harness.key(" ");
  EXPECT_TRUE(harness.shows("cards of its own"));
  harness.click("duels/0");
  EXPECT_EQ(harness.study.trace(), first);
  EXPECT_FALSE(harness.shows("cards of its own"));
}

TEST(SpeedWork, ThePauseIsExplainedByTheTableAtTheCursor) {
  // A has nothing to play at 500 ms. Its C7 fits once B's H8 has landed.
  SpeedHarness harness("3 C2 C7 CQ 3 H9 H8 H5");
  start_duel(harness.study);
  advance_duel(harness.study, 3000);
  harness.click("tab/play");
  harness.click("show-hesitation");
  harness.settle();
  EXPECT_EQ(harness.study.cursor_ms, 2000);
  EXPECT_TRUE(harness.has("fits/C7") && harness.shows("You could have played 7♣"));
  harness.click("tab/why");
  EXPECT_TRUE(harness.shows("At 2,000 ms: You could have played 7♣"));
  harness.seek(1000);
  EXPECT_TRUE(!harness.has("fits/C7") && harness.shows("nothing that fits"));
}

TEST(SpeedWork, BarsWhoseEndsWereNotPrintedAreCalledInferred) {
  SpeedHarness harness("1 SA 1 C2");
  paste(harness, "0 A flip SA\nB wins.");
  EXPECT_TRUE(harness.shows("no landings"));
}

TEST(SpeedWork, TheListOfDealsDoesNotGiveAwayADuel) {
  SpeedHarness harness;
  harness.click("tab/deals");
  harness.settle();
  EXPECT_FALSE(harness.has("concealed-deal"));
  harness.start_duel();
  harness.click("tab/deals");
  harness.settle();
  EXPECT_TRUE(harness.has("concealed-deal"));
  EXPECT_FALSE(harness.has("winner/A"));
  harness.click("sort/winner");
  EXPECT_EQ(harness.study.query, study::DealQuery{});
}

TEST(SpeedWork, TheArrowsFollowTheListOfDeals) {
  SpeedHarness harness("1 SA 1 C2  1 C3 1 SA  1 SK 1 C2  1 C4 1 SA");
  harness.click("tab/deals");
  harness.click("winner/B");
  const std::pair<const char*, int> keys[] = {
      {"ArrowDown", 1}, {"ArrowDown", 3}, {"ArrowDown", 3}, {"ArrowUp", 1}, {"ArrowUp", 1}};
  for (const auto& [key, index] : keys) {
    harness.key(key);
    EXPECT_EQ(harness.study.current, index);
  }
}

TEST(SpeedWork, TakesAPastedOutputButLeavesAFaultyCase) {
  SpeedHarness harness;
  EXPECT_FALSE(paste(harness, "hello"));
  EXPECT_TRUE(paste(harness, "A wins.\n"));
  EXPECT_TRUE(harness.shows("agrees with the rules"));
  EXPECT_FALSE(paste(harness, "2\nS5\n"));
  EXPECT_TRUE(paste(harness, "hello"));
  EXPECT_TRUE(harness.shows("Line 1, column 1"));
}

TEST(SpeedWork, ARefusedOutputHidesTheEarlierResultAndFollowsTheLanguage) {
  SpeedHarness harness;
  paste(harness, "A wins.");
  paste(harness, "A wins.\nA wins.");
  EXPECT_TRUE(harness.shows("more deals than the input"));
  EXPECT_FALSE(harness.shows("agrees"));
  harness.screen.display.japanese = true;
  harness.frame();
  EXPECT_TRUE(harness.shows("多くなっています"));
  harness.screen.display.japanese = false;
  harness.click("drop-refused");
  EXPECT_TRUE(harness.shows("agrees"));
}

TEST(SpeedWork, OneAnswerNamesNoMisreadingUntilAGuessIsAskedFor) {
  SpeedHarness harness("1 SA 1 C2");
  paste(harness, "B wins.");
  EXPECT_TRUE(harness.shows("does not single out"));
  EXPECT_FALSE(harness.has("ghost/0") || harness.shows("The rule:"));
  harness.click("next-reading");
  EXPECT_TRUE(harness.has("ghost/0") && harness.shows("Possibility 1 of") &&
              harness.shows("Guess"));
}

TEST(SpeedWork, ShowsTheStressSummaryAndNothingThatItRuledOut) {
  SpeedHarness harness("1 SA 1 C2");
  paste(harness, "B wins.");
  harness.study.misreading = id(Misreading::kFinishToWeaker);
  const std::tuple<study::StressSummary, const char*, bool> summaries[] = {
      {{true, {}}, "reports in the code panel", false},
      {{false, {}}, "none is named", false},
      {{true, {Misreading::kAceWeakest, Misreading::kNoCancel}}, "found 2 misreadings", false},
      {{true, {Misreading::kAceWeakest}}, "only this gives", true}};
  for (const auto& [summary, words, drawn] : summaries) {
    harness.study.stress_summary = summary;
    harness.frame();
    EXPECT_TRUE(harness.shows(words)) << words;
    EXPECT_EQ(harness.has("ghost/0"), drawn) << words;
  }
}

TEST(SpeedWork, ThePictureHasTheTableAndTheBarsButNoButton) {
  SpeedHarness harness;
  harness.click("export-png");
  Rect picture;
  std::istringstream(harness.sent.back().body) >> picture.min.x >> picture.min.y >> picture.max.x >>
      picture.max.y;
  picture.max += picture.min;
  EXPECT_TRUE(picture.contains(harness.rect("pile/B").min) &&
              picture.contains(harness.rect("lanes").max));
  for (const Control& control : harness.screen.output().controls) {
    EXPECT_FALSE(picture.contains(control.rect.centre())) << control.id;
  }
}

/// All that looking must leave alone.
auto results_of(const SpeedStudy& study) {
  std::vector<std::tuple<speed::Duel, speed::Trace, speed::DuelReview>> duels;
  duels.reserve(study.duels.size());
  for (const Shared<study::PlayedDuel>& duel : study.duels) {
    duels.emplace_back(duel->play, duel->trace(), review_duel(duel->trace(), duel->play.played_ms));
  }
  return std::tuple(duels, input_text(study), answer(study), study.printout, study.set_aside);
}

/// Someone who uses the view at random.
class RandomVisitor {
 public:
  RandomVisitor(SpeedHarness& harness, std::uint64_t seed) : harness_(harness), random_(seed) {}

  void look() {
    constexpr std::array kKeys{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End",
                               "n",       "D",         "+",         "0",          ".",    "Escape"};
    constexpr std::array kControls{"winner/B",        "winner/all", "sort/length", "deals/1",
                                   "show-hesitation", "leave-duel", "duels/0",     "duels/1",
                                   "next-reading",    "wrong/0",    "events/2"};
    constexpr std::array kTabs{"tab/why", "tab/what-if", "tab/deals", "tab/play", "tab/check"};
    harness_.click(pick(kTabs));
    harness_.run_jobs();
    for (int clicks = 0; clicks < 3; ++clicks) click_if_there(pick(kControls));
    harness_.key(pick(kKeys));
    const ImVec2 share{0.01F * random_.below(100), 0.01F * random_.below(100)};
    harness_.hover(share * ImVec2(harness_.screen.display.width, harness_.screen.display.height));
    if (random_.chance(30)) harness_.click(harness_.rect("lanes").point(share.x, share.y));
  }

  void work() {
    const int choice = random_.below(4);
    if (choice == 0) {
      harness_.click("tab/what-if");
      click_if_there("leave-duel");
      harness_.click(pick(std::array{"shuffle", "mirror", "reset", "draw-ms"}));
    } else if (choice == 1) {
      paste(harness_, pick(std::array{"B wins.\nA wins.\nB wins.", "500 A land C4", "A wins"}));
    } else {
      play();
    }
  }

 private:
  template <std::size_t kCount>
  const char* pick(const std::array<const char*, kCount>& choices) {
    return choices[random_.below(static_cast<int>(kCount))];
  }

  void click_if_there(const char* id) {
    if (harness_.has(id)) harness_.click(id);
  }

  void play() {
    harness_.click("tab/play");
    click_if_there(pick(std::array{"start-duel", "shuffle-duel", "resume-duel"}));
    for (int moves = random_.below(6); moves > 0; --moves) {
      harness_.frame(1);
      harness_.key(pick(std::array{"1", "2", "3", "4"}));
    }
    click_if_there("pause-duel");
  }

  SpeedHarness& harness_;
  Random random_;
};

TEST(SpeedWork, LookingChangesNoResultAndEveryStateSurvivesItsLink) {
  SpeedHarness harness(std::string(kRace) + " 5 C4 C5 C6 D5 D7 5 H9 H3 H8 SX S2 " + kPatient,
                       {.reduced_motion = true});
  RandomVisitor visitor(harness, 1);
  for (int round = 0; round < 25; ++round) {
    const std::size_t duels_before = harness.study.duels.size();
    visitor.work();
    ASSERT_GE(harness.study.duels.size(), duels_before);
    ASSERT_EQ(study::unpack_speed(pack(harness.study)), harness.study);
    const auto results = results_of(harness.study);
    for (int looks = 0; looks < 4; ++looks) {
      visitor.look();
      ASSERT_EQ(results_of(harness.study), results) << round;
      ASSERT_EQ(study::unpack_speed(pack(harness.study)), harness.study) << round;
    }
  }
  EXPECT_GT(harness.study.duels.size(), 3U);
  EXPECT_TRUE(harness.study.printout);
}

}  // namespace
}  // namespace plyground::web
