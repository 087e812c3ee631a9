#include "plyground/stress/stress.h"

#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "plyground/invisible/format.h"
#include "plyground/invisible/solver.h"
#include "plyground/speed/judge_format.h"
#include "plyground/stress/locate/trials/checks.h"
#include "tests/invisible/samples.h"
#include "tests/speed/twin/tick_loop.h"

namespace plyground::stress {
namespace {

using namespace std::chrono_literals;
using Status = RunResult::Status;
using Host = std::function<RunResult(const RunRequest&)>;

/// Drives a test to its end, on a clock that moves only while the program runs.
struct DrivenTest : StressTest {
  DrivenTest(const Settings& settings, const Host& program) : StressTest(settings) {
    for (Duration now{}; !done();) {
      if (phases.empty() || phases.back() != progress().phase) phases.push_back(progress().phase);
      inputs.push_back(request().input);
      RunResult result = program(request());
      now += result.took;
      resume(std::move(result), now);
    }
  }

  std::vector<Phase> phases;
  std::vector<std::string> inputs;
};

RunResult solve_speed(const RunRequest& request, const speed::Durations& durations = {}) {
  RunResult result{.took = 1ms};
  EXPECT_TRUE(speed::for_each_deal(request.input, [&](const speed::Deal& deal) {
    result.output.append(answer_line(test::play_by_ticks(deal, durations).winner)) += '\n';
  }));
  return result;
}

RunResult solve_speed_rightly(const RunRequest& request) { return solve_speed(request); }

RunResult swap_move_times(const RunRequest& request) {
  return solve_speed(request, {.right_ms = 700, .left_ms = 500});
}

/// A right solution of Speed, but for what happens on a deal of five cards or more.
Host on_five_cards(const RunResult& instead) {
  return [instead](const RunRequest& request) {
    const speed::DealList deals = speed::read_deals(request.input).value();
    for (int index = 0; index < deals.size(); ++index) {
      if (deals[index].size() >= 5) return instead;
    }
    return solve_speed(request);
  };
}

template <typename Solver>
RunResult solve_invisible(const RunRequest& request) {
  auto solver = invisible::twin_of<Solver>(invisible::decks_of(request.input));
  return {.output = std::to_string(solver.value({})) + '\n', .took = 1ms};
}

TEST(StressMachine, PassesARightProgramInGrowingBatches) {
  const DrivenTest test({.cases = 600}, solve_speed_rightly);
  EXPECT_FALSE(test.counterexample());
  EXPECT_EQ(test.progress().passed, 600);
  EXPECT_EQ(test.inputs.size(), 6U) << "of 1, 8, 64, 512 and 15 deals, and the largest";
  EXPECT_EQ(test.outcome().largest.value().cards, 100 * 52);
}

TEST(StressMachine, FindsShrinksAndNamesAMisreadingOfSpeedAlikeEachTime) {
  const DrivenTest test({}, swap_move_times);
  EXPECT_EQ(test.phases, (std::vector{Phase::kSearching, Phase::kShrinking, Phase::kDiagnosing}));
  const Counterexample& found = test.counterexample().value();
  EXPECT_EQ(found.judgement.verdict, Verdict::kWrongAnswer);
  EXPECT_LE(found.cards, 6);
  EXPECT_EQ(found.expected, solve_speed({found.input}).output);
  EXPECT_EQ(found.judgement.run.output, swap_move_times({found.input}).output);
  ASSERT_EQ(found.readings.size(), 1U);
  EXPECT_EQ(found.readings[0].id, "times-swapped");
  EXPECT_TRUE(DrivenTest({}, swap_move_times).inputs == test.inputs);
}

TEST(StressMachine, NamesAMisreadingOfInvisible) {
  struct OnePassEnds : test::Contestant {
    bool is_over(const Game& game) const override { return game.passes == 1; }
  };
  const DrivenTest test({Game::kInvisible}, solve_invisible<OnePassEnds>);
  const Counterexample& found = test.counterexample().value();
  ASSERT_EQ(found.readings.size(), 1U);
  EXPECT_EQ(found.readings[0].id, "one-pass-ends");
  EXPECT_EQ(found.readings[0].mistakes.at(0).rule, true_rule(invisible::Misreading::kOnePassEnds));
}

TEST(StressMachine, GivesNoNameToAFaultOutsideTheCatalogue) {
  struct CapsScores : test::Contestant {
    int worth(int value) const override { return std::min(Contestant::worth(value), 6); }
  };
  const DrivenTest test({Game::kInvisible}, solve_invisible<CapsScores>);
  const Counterexample& found = test.counterexample().value();
  EXPECT_EQ(found.cards, 2);
  EXPECT_TRUE(found.diagnosed && found.readings.empty());
}

TEST(StressMachine, ShrinksEachOtherVerdictToItsThreshold) {
  const std::pair<RunResult, Verdict> endings[] = {
      {{Status::kCrashed, {"process:exited", 3}}, Verdict::kCrash},
      {{Status::kTimedOut}, Verdict::kHang},
      {{Status::kTooMuchOutput}, Verdict::kFlood},
      {{Status::kTooMuchMemory}, Verdict::kTooMuchMemory},
      {{.output = "Nobody wins.\n"}, Verdict::kWrongFormat}};
  for (const auto& [ending, verdict] : endings) {
    const DrivenTest test({}, on_five_cards(ending));
    const Counterexample& found = test.counterexample().value();
    EXPECT_EQ(found.judgement.verdict, verdict);
    EXPECT_EQ(found.cards, 5) << id(verdict);
    EXPECT_FALSE(found.diagnosis);
  }
}

TEST(StressMachine, KeepsTwoDealsForAFaultThatNeedsAnEarlierOne) {
  const DrivenTest test({}, [](const RunRequest& request) {
    RunResult result = solve_speed(request);
    const std::size_t second = result.output.find('\n') + 1;
    if (second < result.output.size()) result.output[second] ^= 'A' ^ 'B';
    return result;
  });
  const Counterexample& found = test.counterexample().value();
  EXPECT_EQ(found.remarks, std::vector<Message>{"stress:after_earlier_deals"});
  EXPECT_EQ(found.cards, 4);
  EXPECT_EQ(found.judgement.first_wrong, 1U);
}

TEST(StressMachine, SaysThatAFailureDoesNotRepeat) {
  int runs = 0;
  const DrivenTest test({}, [&](const RunRequest& request) {
    return ++runs == 1 ? RunResult{Status::kCrashed} : solve_speed(request);
  });
  EXPECT_EQ(test.counterexample().value().remarks, std::vector<Message>{"stress:not_repeatable"});
}

TEST(StressMachine, EachPhaseEndsByTheCallersClock) {
  const DrivenTest search({.phase_time = 3ms}, solve_speed_rightly);
  EXPECT_FALSE(search.counterexample());
  EXPECT_EQ(search.progress().passed, 1 + 8 + 64);
  const DrivenTest shrink({.phase_time = 1s}, on_five_cards({Status::kCrashed, {}, "", "", 1s}));
  EXPECT_EQ(shrink.counterexample().value().remarks, std::vector<Message>{"stress:stopped_early"});
}

TEST(StressMachine, TriesTheEndsOfTheConstraintsEarly) {
  std::set<std::pair<int, int>> sizes_tried;
  std::set<AnswerCode> answers;
  const DrivenTest test({.game = Game::kInvisible, .cases = 45}, [&](const RunRequest& request) {
    const invisible::Decks decks = invisible::decks_of(request.input);
    EXPECT_TRUE(invisible::beyond_the_judge(decks).empty());
    sizes_tried.emplace(decks.first.size(), decks.second.size());
    answers.insert(invisible::solve(decks));
    return RunResult{.output = std::to_string(invisible::solve(decks))};
  });
  for (const auto& ends : {std::pair(1, 1), {1, 50}, {50, 1}, {50, 50}})
    EXPECT_TRUE(sizes_tried.contains(ends));
  EXPECT_LE(*answers.begin(), -49'000'000);
  EXPECT_GE(*answers.rbegin(), 49'000'000);
}

TEST(StressMachine, FindsAFaultOnTheLargestCaseHoweverFewAreAskedFor) {
  const DrivenTest test({.cases = 1}, on_five_cards({Status::kCrashed}));
  EXPECT_EQ(test.counterexample().value().cards, 5);
}

TEST(StressMachine, TriesEarlierFailuresFirstButNoneThatTheJudgeWouldNotGive) {
  const std::string passing = "1\nC2\n1\nD2\n0\n";
  const std::string failing = "2\nC3 D3\n4\nC2 D2 H2 H3\n0\n";
  const DrivenTest test({.earlier_failures = {"not a case", passing, failing}},
                        on_five_cards({Status::kCrashed}));
  EXPECT_EQ(test.inputs.at(0), passing);
  EXPECT_EQ(test.inputs.at(1), failing);
  EXPECT_EQ(test.outcome().earlier_passed, 1);
  EXPECT_EQ(test.outcome().remarks, std::vector<Message>{"stress:fails_as_before"});

  const DrivenTest beyond(
      {.game = Game::kInvisible, .cases = 1, .earlier_failures = {"1 1\n2000000\n1\n"}},
      [](const RunRequest&) { return RunResult{Status::kNotBuilt}; });
  EXPECT_EQ(beyond.inputs, std::vector<std::string>{"1 1\n1\n1\n"});
}

TEST(StressMachine, StopsAtAProgramThatDoesNotCompile) {
  const DrivenTest test({}, [](const RunRequest&) { return RunResult{Status::kNotBuilt}; });
  EXPECT_EQ(test.inputs.size(), 1U);
  EXPECT_FALSE(test.counterexample());
  EXPECT_EQ(test.outcome().obstacle.value().verdict, Verdict::kNotBuilt);
}

TEST(StressMachine, BlamesNoProgramForTheHostButStillFindsItsOwnFaults) {
  const auto on_small_host = [](int wrong_at_cards) {
    return [=](const RunRequest& request) {
      const invisible::Decks decks = invisible::decks_of(request.input);
      const int cards = sizes(decks).first + sizes(decks).second;
      if (cards == 100) return RunResult{Status::kUnsupported};
      return RunResult{.output =
                           std::to_string(invisible::solve(decks) + (cards == wrong_at_cards))};
    };
  };
  const DrivenTest right({.game = Game::kInvisible, .cases = 45}, on_small_host(0));
  EXPECT_FALSE(right.counterexample());
  EXPECT_EQ(right.outcome().obstacle.value().verdict, Verdict::kUnsupported);
  EXPECT_LT(right.progress().passed, 45);
  const DrivenTest wrong({.game = Game::kInvisible, .cases = 45}, on_small_host(51));
  EXPECT_EQ(wrong.counterexample().value().cards, 51);
}

TEST(StressMachine, RunsAnOnlyInputOnceAndDoesNotShrinkIt) {
  const std::string input = "1\nC2\n1\nD2\n2\nC3 D3\n4\nC2 D2 H2 H3\n0\n";
  const DrivenTest right({.only_input = input}, solve_speed_rightly);
  EXPECT_EQ(right.progress().passed, 2);
  EXPECT_EQ(right.outcome().largest.value().expected, "B wins.\nA wins.\n");
  const DrivenTest wrong({.only_input = input}, on_five_cards({.output = "B wins.\nB wins.\n"}));
  EXPECT_EQ(wrong.inputs, std::vector{input});
  EXPECT_EQ(wrong.counterexample().value().judgement.first_wrong, 1U);
  EXPECT_EQ(check_input(Game::kSpeed, "1\nC2\n1\nZ9\n").error().where.line, 4);
}

TEST(StressMachine, GivesTheHostPlainLinesAndDoesNotCountBuilding) {
  StressTest test(
      {.cases = 9, .source = Source{Language::kCpp, "\xef\xbb\xbfint a;\r\nint b;\rint c;"}});
  EXPECT_EQ(test.request().program->source.text, "int a;\nint b;\nint c;\n");
  while (!test.done()) test.resume(solve_speed(test.request()), 1h);
  EXPECT_EQ(test.progress().passed, 9);
}

constexpr const char* kPastTheEnd =
    "main.cpp:2:5: runtime error: index 4 out of bounds for type 'int[4]'\n";

/// A C++ source that is right as a judge builds it, and `checked` in the checked build.
DrivenTest test_with_checks(const Host& checked, Settings settings = {.cases = 9}) {
  settings.source = {Language::kCpp,
                     "int a[4], b[4][4];\nint main() {\n  fill(b[0], b[4], 1);\n}\n"};
  return {settings, [&](const RunRequest& request) {
            // No variant that the localiser makes is built.
            if (request.program->id > 1) return RunResult{Status::kNotBuilt};
            const bool has_checks = request.program->build == Program::Build::kChecked;
            return has_checks ? checked(request) : solve_speed(request);
          }};
}

/// Gives the right output, and these reports too on a deal of five cards or more.
Host reporting(const char* errors) {
  return [errors](const RunRequest& request) {
    RunResult result = solve_speed(request);
    result.errors = on_five_cards({.errors = errors})(request).errors;
    return result;
  };
}

TEST(CheckedBuild, FailsAProgramThatIsRightByLuck) {
  const DrivenTest test = test_with_checks(reporting(kPastTheEnd));
  EXPECT_EQ(test.phases.at(1), Phase::kChecking);
  EXPECT_FALSE(test.outcome().largest);
  const Counterexample& found = test.counterexample().value();
  EXPECT_EQ(id(found.judgement.verdict), "undefined-behaviour");
  EXPECT_EQ(found.judgement.cause, Message("stress:out_of_bounds", 2, 4, 4));
  EXPECT_EQ(found.cards, 5);
  EXPECT_EQ(found.judgement.run.output, found.expected);
  EXPECT_EQ(found.remarks, std::vector<Message>{"stress:right_here"});
  EXPECT_EQ(found.suspects.at(0).line, 2);
  EXPECT_FALSE(found.fix);
}

TEST(CheckedBuild, NamesEachKindOfFindingAndTriesEarlierFailuresFirst) {
  const auto aborting = [](const char* words) {
    return on_five_cards({.status = Status::kCrashed, .errors = words});
  };
  const std::pair<Host, std::string_view> findings[] = {
      {reporting("main.cpp:2:1: runtime error: signed integer overflow\n"), "stress:undefined"},
      {aborting("vector.h:9: Assertion '__n < this->size()' failed.\n"), "stress:library_check"},
      {aborting("vector.h:9: assertion __n < size() failed: index\n"), "stress:library_check"},
      {swap_move_times, "stress:wrong_unoptimised"}};
  const std::string earlier = DrivenTest({}, swap_move_times).counterexample().value().input;
  for (const auto& [checked, cause] : findings) {
    const std::string input = cause.contains("wrong") ? earlier : "2\nC3 D3\n3\nC2 D2 H2\n0\n";
    const DrivenTest test = test_with_checks(checked, {.cases = 1, .earlier_failures = {input}});
    EXPECT_EQ(test.counterexample().value().judgement.cause.kind, cause);
    EXPECT_EQ(test.outcome().remarks, std::vector<Message>{"stress:fails_as_before"});
    EXPECT_EQ(test.outcome().earlier_passed, 0);
  }
}

TEST(CheckedBuild, BlamesNoProgramForWhatIsHarmlessOrForItsOwnLimits) {
  const std::pair<Host, std::string_view> passes[] = {
      {reporting("main.cpp:2:1: runtime error: implicit conversion of value 300\n"),
       "stress:checked"},
      {reporting("main.cpp:3:14: runtime error: index 4 out of bounds for type 'int[4][4]'\n"),
       "stress:checked"},
      {on_five_cards({Status::kTimedOut}), "stress:partly_checked"},
      {on_five_cards({Status::kCrashed}), "stress:partly_checked"},
      {on_five_cards({Status::kTooMuchMemory}), "stress:partly_checked"},
      {[](const RunRequest&) { return RunResult{Status::kNotBuilt}; }, "stress:unchecked"}};
  for (const auto& [checked, remark] : passes) {
    const DrivenTest test = test_with_checks(checked);
    EXPECT_FALSE(test.counterexample() || test.outcome().obstacle);
    EXPECT_EQ(test.outcome().remarks.at(0).kind, remark);
  }
}

TEST(CheckedBuild, ForgivesOnlyTheEndOfARangeFromTheFirstRow) {
  const auto is_fault = [](std::string_view code, const std::string& index, int column = 6) {
    const std::string source = "#define CLEAR(t) fill(t[0], t[N], 0)\n;\n" + std::string(code);
    const auto line = std::to_string(std::ranges::count(source, '\n') + 1);
    const auto checks = locating::read_checks("main.cpp:" + line + ":" + std::to_string(column) +
                                              ": runtime error: " + index);
    return locating::is_fault(checks.at(0), source);
  };
  const std::string row = "index 4 out of bounds for type 'int [4][3]'";
  const std::string cell = "index 7 out of bounds for type 'int [3]'";
  EXPECT_FALSE(is_fault("n = count(dp[0], dp[N], 1);", row));
  EXPECT_FALSE(is_fault("fill(&dp[0][0],\r\n     &dp[N][0], 1);", row));
  EXPECT_FALSE(is_fault("CLEAR(dp);", row));
  EXPECT_FALSE(is_fault("fill(dp[0], dp[0] + n * m, 1);", cell));
  EXPECT_FALSE(is_fault("fill(dp[0], dp[n], 1);", "index 4 out of bounds for type 'int [*][*]'"));
  EXPECT_TRUE(is_fault("fill(dp[i], dp[i] + M, 1);", row));
  EXPECT_TRUE(is_fault("fill(a, a + 7, 1);", cell));
  EXPECT_TRUE(is_fault("fill(dp[0], dp[5], 1);", "index 5 out of bounds for type 'int [4][3]'"));
  EXPECT_TRUE(is_fault("fill(dp[0], dp[N], 1);\ndp[i][j] = 0;", row));
  EXPECT_TRUE(is_fault("x = max(a[0], b[i]);", cell));
  EXPECT_FALSE(is_fault("fill(dp[0], dp[N], 1); dp[i][j] = 0;", row, 13));
  EXPECT_TRUE(is_fault("fill(dp[0], dp[N], 1); dp[i][j] = 0;", row, 24));
  EXPECT_TRUE(is_fault("CLEAR(dp); dp[i][j] = 0;", row, 12));
}

TEST(CheckedBuild, RunsTheOnlyInputIfThatHasFailedBefore) {
  const std::string input = "2\nC3 D3\n3\nC2 D2 H2\n0\n";
  Settings settings;
  settings.only_input = input;
  EXPECT_FALSE(test_with_checks(reporting(kPastTheEnd), settings).counterexample());
  settings.earlier_failures = {input};
  const DrivenTest test = test_with_checks(reporting(kPastTheEnd), settings);
  EXPECT_EQ(test.counterexample().value().judgement.verdict, Verdict::kUndefined);
  EXPECT_FALSE(test_with_checks(reporting(""), settings).counterexample());
}

TEST(CheckedBuild, StopsSoonIfItIsSlow) {
  int runs = 0;
  const DrivenTest test = test_with_checks([&](const RunRequest& request) {
    ++runs;
    return on_five_cards({Status::kTimedOut, {}, "", "", request.time_limit})(request);
  });
  EXPECT_LE(runs, 4);
  EXPECT_FALSE(test.counterexample());
}

TEST(CheckedBuild, IsLeftOutForPythonAndForAFailureThatIsFoundWithoutIt) {
  const DrivenTest python({.cases = 9, .source = Source{Language::kPython}}, solve_speed_rightly);
  EXPECT_EQ(python.phases, std::vector{Phase::kSearching});
  const DrivenTest wrong({.source = Source{}}, [](const RunRequest& request) {
    return request.program->id == 0 ? swap_move_times(request) : RunResult{Status::kNotBuilt};
  });
  EXPECT_EQ(wrong.phases.at(1), Phase::kShrinking);
}

/// A right solution of Invisible whose time doubles with every two cards.
RunResult solve_without_memo(const RunRequest& request) {
  const invisible::Decks decks = invisible::decks_of(request.input);
  const Duration needs = 1ms * (1 << std::min(20, (sizes(decks).first + sizes(decks).second) / 2));
  if (needs > request.time_limit) return {.status = Status::kTimedOut, .took = request.time_limit};
  return {.output = std::to_string(invisible::solve(decks)), .took = needs};
}

TEST(StressMachine, TellsASlowProgramFromOneThatNeverEnds) {
  const DrivenTest test({Game::kInvisible}, solve_without_memo);
  const Counterexample& found = test.counterexample().value();
  EXPECT_EQ(solve_without_memo({found.input, 10s}).status, Status::kTimedOut);
  EXPECT_LT(found.cards, 50);
  ASSERT_EQ(found.remarks.size(), 1U);
  EXPECT_EQ(found.remarks[0].kind, "stress:slow");
}

TEST(StressMachine, ShrinksAnEarlierHangWithoutWaitingOutEachRun) {
  const DrivenTest test(
      {.earlier_failures = {"4\nC3 D3 S9 SK\n4\nC2 D2 H2 H3\n0\n"}}, [](const RunRequest& request) {
        return on_five_cards({Status::kTimedOut, {}, "", "", request.time_limit})(request);
      });
  EXPECT_EQ(test.counterexample().value().cards, 5);
  EXPECT_TRUE(test.counterexample()->remarks.empty());
}

TEST(StressMachine, CanBeMovedAndAbandonedHalfway) {
  StressTest first({});
  while (first.progress().phase == Phase::kSearching)
    first.resume(swap_move_times(first.request()), {});
  const std::string input = first.request().input;
  StressTest second = std::move(first);
  EXPECT_EQ(second.request().input, input);
  second.resume(swap_move_times(second.request()), {});
  EXPECT_FALSE(second.done());
}

}  // namespace
}  // namespace plyground::stress
