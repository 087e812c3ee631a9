#include "plyground/stress/pasted_outputs.h"

#include <cassert>

#include "plyground/stress/internal/misreadings.h"
#include "plyground/stress/marks.h"
#include "plyground/text/utf8.h"

namespace plyground::stress {
namespace {

template <typename Problem>
constexpr bool kRunsOnce = Problem::kMostCasesARun > 1;

/// A virtual machine may take a good part of a second to start.
template <typename Problem>
constexpr std::size_t kCases = kRunsOnce<Problem> ? 3000 : 100;

template <typename Problem>
std::vector<typename Problem::Case> cases_to_take_away(std::uint64_t seed) {
  Random random(seed);
  std::vector<typename Problem::Case> cases = opening_cases<Problem>(random);
  assert(cases.size() <= kCases<Problem>);
  while (cases.size() < kCases<Problem>) cases.push_back(Problem::aimed(random));
  std::ranges::stable_sort(cases, {}, Problem::cards);
  return cases;
}

template <typename Problem>
CaseFile write_case_file(std::uint64_t seed) {
  const auto cases = cases_to_take_away<Problem>(seed);
  CaseFile file{.cases = static_cast<int>(cases.size())};
  if (kRunsOnce<Problem>) {
    file.text = Problem::input(cases);
  } else {
    for (const auto& each : cases) file.text += Problem::input(std::span(&each, 1));
  }
  return file;
}

constexpr std::string_view kExitMarker = "#exit ";

/// What was printed for each case. A marker may follow an output that lacks its line feed.
std::vector<RunResult> split_runs(std::string_view text) {
  const bool has_markers = text.contains(kExitMarker);
  std::vector<RunResult> runs;
  RunResult run;
  for (const std::string_view line : lines_of(text)) {
    const std::size_t marker = line.find(kExitMarker);
    if (marker == line.npos) {
      (run.output += line) += '\n';
      if (has_markers) continue;
    } else {
      run.output += line.substr(0, marker);
      std::string_view status = line.substr(marker + kExitMarker.size());
      status = status.substr(0, status.find_first_of(" \t\r"));
      if (status != "0") {
        run.status = RunResult::Status::kCrashed;
        run.crash = {"stress:exit_status", excerpt(status)};
      }
    }
    runs.push_back(std::exchange(run, {}));
  }
  return runs;
}

std::string_view trimmed_paste(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

template <typename Problem>
Result<JudgedOutputs> judge_pasted(std::uint64_t seed, std::string_view pasted) {
  if (pasted.empty()) return fail("stress:no_outputs");
  std::vector<RunResult> runs = split_runs(pasted);
  // Without markers, one run of many that printed nothing would shift all the later answers.
  const bool is_aligned = kRunsOnce<Problem> || pasted.contains(kExitMarker);
  if (runs.size() > kCases<Problem> || (runs.size() < kCases<Problem> && !is_aligned))
    return fail({"stress:output_count", runs.size(), kCases<Problem>});

  const auto cases = cases_to_take_away<Problem>(seed);
  JudgedOutputs judged;
  std::optional<Counterexample>& found = judged.outcome.counterexample;
  std::vector<typename Problem::Answer> answers;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const std::array expected{Problem::solve(cases[index])};
    const Judgement one = judge({}, std::move(runs[index]), expected, Problem::read_answer);
    if (!one.answers.empty()) answers.push_back(Problem::answer(cases[index], one.answers[0]));
    judged.passed += one.passed();
    if (one.passed() || found) continue;
    found = Failure<Problem>(std::span(cases).subspan(index, 1), one).counterexample();
    if (!pasted.contains(kExitMarker) && one.verdict == Verdict::kWrongFormat) {
      constexpr int kQuotedCharacters = 60;
      const std::string_view line = trimmed_paste(one.run.output);
      return fail({"stress:pasted_line", index + 1, excerpt(line, kQuotedCharacters)});
    }
  }
  if (!found && runs.size() < cases.size())
    return fail({"stress:outputs_end", runs.size(), cases.size()});
  if (!found) return judged;

  const std::size_t failed = runs.size() - judged.passed;
  found->remarks.emplace_back("stress:pasted_failures", failed, runs.size());
  if (kRunsOnce<Problem>) found->remarks.emplace_back("stress:not_run_alone");
  if (found->judgement.verdict != Verdict::kWrongAnswer) return judged;
  found->diagnosis = name_readings(*found, diagnose(answers), answers.size());
  if (found->readings.empty() && 3 * failed > runs.size())
    found->remarks.emplace_back("stress:other_file", std::to_string(seed));
  return judged;
}

}  // namespace

CaseFile aimed_cases(Game game, std::uint64_t seed) {
  return game == Game::kSpeed ? write_case_file<SpeedProblem>(seed)
                              : write_case_file<InvisibleProblem>(seed);
}

Result<JudgedOutputs> judge_outputs(Game game, std::uint64_t seed, std::string_view pasted) {
  pasted = trimmed_paste(pasted);
  return game == Game::kSpeed ? judge_pasted<SpeedProblem>(seed, pasted)
                              : judge_pasted<InvisibleProblem>(seed, pasted);
}

}  // namespace plyground::stress
