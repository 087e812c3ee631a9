#include "plyground/invisible/stress/diagnosis.h"

#include <algorithm>
#include <cstdio>

#include <gtest/gtest.h>

#include "plyground/invisible/stress/plain_rules.h"
#include "plyground/invisible/stress/printout.h"
#include "plyground/invisible/stress/simplify.h"
#include "tests/invisible/samples.h"

namespace plyground::invisible {
namespace {

/// Runs one of the separate programs on each case.
std::vector<Answer> ask(std::string_view program, const std::vector<Decks>& cases) {
  std::string script;
  for (const Decks& decks : cases) {
    script +=
        "echo '" + write_decks(decks) + "' | '" INVISIBLE_PROGRAMS + std::string(program) + "'\n";
  }
  std::FILE* output = popen(script.c_str(), "r");  // NOLINT(bugprone-command-processor)
  std::vector<Answer> answers;
  for (const Decks& decks : cases) {
    std::array<char, 32> line{};
    EXPECT_NE(std::fgets(line.data(), line.size(), output), nullptr);
    answers.push_back({decks, read_printout(line.data()).value().answer.value()});
  }
  EXPECT_EQ(pclose(output), 0);
  return answers;
}

TEST(InvisibleDiagnosis, TheTrueReadingIsTheSolver) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Solution solution(aimed_case(random));
    EXPECT_TRUE(beyond_the_judge(solution.decks()).empty());
    EXPECT_EQ(answer_under(solution.decks(), {}), solution.answer());
    const Steps steps = steps_under(solution.decks(), {});
    EXPECT_EQ(steps, steps_of(solution.decks(), solution.best_line()));
    EXPECT_FALSE(first_divergence(solution, steps));
  }
}

TEST(InvisibleDiagnosis, EachSeparateProgramIsNamedAndNoOther) {
  Random random(2);
  const std::vector<Decks> cases = screening_cases(random);
  for (const Misreading misreading : all_misreadings()) {
    EXPECT_EQ(diagnose(ask(id(misreading), cases)), std::vector<Reading>{misreading})
        << id(misreading);
  }
  for (const Answer& answer : ask("correct", cases)) EXPECT_EQ(answer.value, solve(answer.decks));
}

TEST(InvisibleDiagnosis, NamesTwoMisreadingsAtOnceButNeverGuesses) {
  Random random(3);
  const Reading both = Reading(Misreading::kAnyPassCounts).with(Misreading::kOwnJammerBlocks);
  std::vector<Answer> misread, off_by_one, right;
  for (const Decks& decks : testing_cases(random, std::vector{both})) {
    misread.push_back({decks, answer_under(decks, both)});
    off_by_one.push_back({decks, solve(decks) + 1});
    right.push_back({decks, solve(decks)});
  }
  EXPECT_EQ(diagnose(misread), std::vector{both});
  EXPECT_EQ(id(both), "any-pass-counts+own-jammer-blocks");
  EXPECT_TRUE(diagnose(off_by_one).empty());
  EXPECT_TRUE(diagnose(right).empty());
}

TEST(InvisibleDiagnosis, AWrongAnswerHasADecidingMomentOnABestLine) {
  Random random(4);
  for (const Misreading misreading : all_misreadings()) {
    const std::vector<Decks> cases = telling_cases(random, {}, misreading, 10);
    ASSERT_EQ(cases.size(), 10U) << id(misreading);
    for (const Decks& decks : cases) {
      const Solution solution(decks);
      const Steps steps = steps_under(decks, misreading);
      EXPECT_EQ(lead(*steps.back().scores), answer_under(decks, misreading));
      ASSERT_TRUE(first_divergence(solution, steps));
      const Line moment = deciding_moment(solution, std::nullopt, misreading);
      EXPECT_EQ(solution.outcome(replay(decks, moment).back()), solution.answer());
      EXPECT_EQ(steps_of(decks, moment), Steps(steps.begin(), steps.begin() + moment.size()));
    }
  }
}

TEST(InvisibleDiagnosis, ShrinkingEndsAtAFewSmallCards) {
  Random random(5);
  for (const Misreading misreading : all_misreadings()) {
    const auto fails = [&](const Decks& decks) {
      return answer_under(decks, misreading) != solve(decks);
    };
    Decks decks = telling_cases(random, {}, misreading, 1).at(0);
    for (;;) {
      const std::vector<Decks> simpler = simplifications(decks);
      const auto next = std::ranges::find_if(simpler, fails);
      if (next == simpler.end()) break;
      ASSERT_TRUE(is_simpler(*next, decks));
      ASSERT_EQ(read_decks(write_decks(*next)), *next);
      decks = *next;
    }
    EXPECT_LE(decks.first.size() + decks.second.size(), 8U) << write_decks(decks);
    EXPECT_LE(std::max(std::ranges::max(decks.first), std::ranges::max(decks.second)).score, 5)
        << write_decks(decks);
  }
}

TEST(InvisibleDiagnosis, APrintedLineIsComparedMoveByMove) {
  const Solution solution(decks_of("2 1  5 -1  3"));
  const auto cause = [&](std::string_view text) {
    const auto divergence = first_divergence(solution, read_printout(text).value().steps);
    return divergence ? divergence->cause.kind : "";
  };
  EXPECT_EQ(cause("# best\n1 play 5 # first\n2 pass\n1 pass\n2 play 3\n1 play -1\n2 pass\n1 "
                  "pass\n2 pass\n5"),
            "");
  EXPECT_EQ(cause("2 pass"), "invisible:diverges_turn");
  EXPECT_EQ(cause("1 play -1"), "invisible:diverges_card");
  EXPECT_EQ(cause("1 pass"), "invisible:diverges_move");
  EXPECT_EQ(cause("1 play 5\n2 pass\n1 pass"), "invisible:diverges_early");
  EXPECT_EQ(cause("1 play 5\n2 pass\n1 pass\n2 pass\n1 pass"), "invisible:diverges_over");
  EXPECT_EQ(cause("1 play 5\n2 play 3\n1 play -1\n2 play 3"), "invisible:diverges_no_card");
  EXPECT_EQ(slip_reaching(solution, 0), 0);
  EXPECT_EQ(slip_reaching(solution, 77), std::nullopt);
}

TEST(InvisibleDiagnosis, UnreadableOutputIsLocated) {
  EXPECT_EQ(read_printout("\xef\xbb\xbf−１２\r\n").value().answer, -12);
  EXPECT_EQ(read_printout(" \n").error().cause.kind, "invisible:output_empty");
  EXPECT_EQ(read_printout("1 pass\nanswer: 3").error(),
            (Error{{"invisible:output_unreadable", "answer: 3"}, {2, 1}}));
  EXPECT_EQ(read_printout("3\n4").error(), (Error{{"invisible:output_after_answer", "4"}, {2, 1}}));
  EXPECT_FALSE(read_printout("-99999999999999999999"));
}

}  // namespace
}  // namespace plyground::invisible
