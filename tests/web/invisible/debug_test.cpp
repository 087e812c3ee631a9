#include <gtest/gtest.h>

#include "tests/web/invisible/explorer.h"

namespace plyground::invisible {
namespace {

using StressSummary = InvisibleStudy::StressSummary;

// Several misreadings make a draw of this; the answer is 2.
constexpr const char* kSmallCase = "1 1  5  3";

bool paste(Explorer& explorer, std::string_view text) {
  const bool taken = explorer.view->take_paste(explorer.study, text);
  explorer.settle();
  return taken;
}

void report(Explorer& explorer, std::optional<Points> answer, const StressSummary& summary) {
  explorer.study.report(Solution(*explorer.study.decks()), answer, summary);
  explorer.settle();
}

TEST(InvisibleDebug, ComparesAPastedOutput) {
  Explorer explorer;
  ASSERT_TRUE(paste(explorer, "12345"));
  EXPECT_TRUE(explorer.shows("No single misreading"));
  paste(explorer, "1 play 11");
  EXPECT_TRUE(explorer.shows("next card is 10"));
  EXPECT_TRUE(explorer.shows("Your game"));
  paste(explorer, "-80");
  EXPECT_TRUE(explorer.shows("is the right answer"));
  paste(explorer, "oops");
  EXPECT_TRUE(explorer.shows("Line 1, column 1"));
  EXPECT_FALSE(explorer.shows("is the right answer"));
}

TEST(InvisibleDebug, LeavesAFaultyCaseOrLinkToTheTextBox) {
  Explorer explorer;
  EXPECT_FALSE(paste(explorer, "oops"));
  explorer.use({"tab/compare"});
  for (const char* text :
       {"2 2\n1 x\n3 4", "1\nS0\n1\nC2", "https://example.com/#AAAAAAAAAAAA", " "}) {
    EXPECT_FALSE(paste(explorer, text)) << text;
  }
  EXPECT_TRUE(paste(explorer, "1 play 10\n2 pas"));
}

TEST(InvisibleDebug, NamesTheOnlyMisreadingThatFitsAndCallsItsMovesInferred) {
  Explorer explorer;
  paste(explorer, "-30\n");
  EXPECT_EQ(explorer.study.suspect(), Reading(Misreading::kEndsWithCards));
  EXPECT_TRUE(explorer.shows("only this one"));
  EXPECT_TRUE(explorer.shows("Inferred"));
  EXPECT_FALSE(explorer.shows("Your game"));
}

TEST(InvisibleDebug, PicksNoneOfSeveralMisreadingsThatFit) {
  Explorer explorer(kSmallCase);
  paste(explorer, "0");
  EXPECT_FALSE(explorer.study.suspect());
  EXPECT_TRUE(explorer.shows("cannot tell them apart"));
  EXPECT_FALSE(explorer.shows("The first difference"));
  explorer.use({"suspect/only-passer-banks"});
  EXPECT_TRUE(explorer.shows("cannot tell them apart"));
  EXPECT_TRUE(explorer.shows("Inferred"));
}

TEST(InvisibleDebug, ShowsTheStressSummaryAndNothingThatItRuledOut) {
  Explorer explorer;
  report(explorer, -30, {});
  EXPECT_TRUE(explorer.shows("reports in the code panel"));
  EXPECT_FALSE(explorer.shows("both decks are used up"));
  paste(explorer, "-30");
  EXPECT_FALSE(explorer.study.suspect());

  const Reading pair = Reading(Misreading::kAnyPassCounts).with(Misreading::kJammerScores);
  report(explorer, -60, {.suspects = {pair, Reading(Misreading::kMustLead)}});
  EXPECT_TRUE(explorer.has("suspect/any-pass-counts+jammer-scores"));
  EXPECT_FALSE(explorer.has("suspect/any-pass-counts"));
  report(explorer, std::nullopt, {StressSummary::Kind::kCrash});
  EXPECT_TRUE(explorer.shows("crashed on this case"));
}

TEST(InvisibleDebug, ARefusedOutputStaysInItsDialogWithNoDiagnosisBeneath) {
  Explorer explorer;
  paste(explorer, "-80");
  explorer.use({"output"});
  explorer.screen.display.covered = true;
  EXPECT_TRUE(explorer.type("-8O").contains("neither an answer nor a move"));
  EXPECT_FALSE(explorer.shows("is the right answer"));
  explorer.screen.display.covered = false;
  explorer.settle();
  EXPECT_EQ(*explorer.study.claim(), "-80");
  EXPECT_TRUE(explorer.shows("is the right answer"));
}

TEST(InvisibleDebug, AnOutputIsNotJudgedOnCardsThatItWasNotFor) {
  Explorer explorer;
  paste(explorer, "-80");
  explorer.click("deck/1/2");
  explorer.type("200");
  explorer.settle();
  EXPECT_TRUE(explorer.shows("The cards have changed"));
  EXPECT_FALSE(explorer.shows("You have"));
  explorer.use({"compare-anyway"});
  EXPECT_TRUE(explorer.shows("the answer is 50"));
}

TEST(InvisibleDebug, AnErrorFollowsTheLanguage) {
  Explorer explorer;
  explorer.use({"tab/compare"});
  paste(explorer, "oops");
  explorer.screen.display.japanese = true;
  explorer.settle();
  EXPECT_TRUE(explorer.shows("読めません"));
}

}  // namespace
}  // namespace plyground::invisible
