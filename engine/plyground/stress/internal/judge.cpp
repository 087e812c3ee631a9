#include <algorithm>
#include <array>

#include "plyground/stress/internal/runner.h"
#include "plyground/text/result.h"
#include "plyground/text/utf8.h"

namespace plyground::stress {
namespace {

std::string_view without_final_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

Result<std::vector<AnswerCode>> read_answers(std::string_view output, std::size_t count,
                                             ReadAnswer read) {
  constexpr int kQuotedCharacters = 60;
  std::vector<AnswerCode> answers;
  for (std::string_view rest = without_final_blanks(output); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::string_view text = without_final_blanks(line);
    const std::optional<AnswerCode> answer = read(text);
    if (!answer)
      return fail({"stress:bad_line", answers.size() + 1, excerpt(text, kQuotedCharacters)});
    answers.push_back(*answer);
  }
  if (answers.size() != count) return fail({"stress:line_count", answers.size(), count});
  return answers;
}

}  // namespace

std::string_view id(Verdict verdict) {
  constexpr std::array kIds{
      "passed", "wrong-answer",    "wrong-format",  "crash",       "hang",
      "flood",  "too-much-memory", "compile-error", "unsupported", "undefined-behaviour"};
  return kIds[static_cast<int>(verdict)];
}

Judgement judge(const RunRequest& request, RunResult run, std::span<const AnswerCode> expected,
                ReadAnswer read) {
  Judgement judged{.run = std::move(run)};
  const auto failed = [&](Verdict verdict, Message cause) {
    judged.verdict = verdict;
    judged.cause = std::move(cause);
    return std::move(judged);
  };
  switch (judged.run.status) {
    case RunResult::Status::kTooMuchOutput:
      if (!judged.run.crash.kind.empty()) return failed(Verdict::kFlood, judged.run.crash);
      return failed(Verdict::kFlood, {"stress:flood", request.output_limit});
    case RunResult::Status::kTimedOut:
      return failed(Verdict::kHang,
                    {"stress:hang", request.time_limit / std::chrono::milliseconds(1)});
    case RunResult::Status::kCrashed:
      return failed(Verdict::kCrash, {"stress:crash", judged.run.crash});
    case RunResult::Status::kTooMuchMemory:
      return failed(Verdict::kTooMuchMemory, judged.run.crash);
    case RunResult::Status::kNotBuilt:
      return failed(Verdict::kNotBuilt, {"stress:not_built"});
    case RunResult::Status::kUnsupported:
      return failed(Verdict::kUnsupported, {"stress:unsupported", judged.run.crash});
    case RunResult::Status::kSucceeded:
      break;
  }
  Result<std::vector<AnswerCode>> answers = read_answers(judged.run.output, expected.size(), read);
  if (!answers) return failed(Verdict::kWrongFormat, answers.error().cause);

  judged.answers = *std::move(answers);
  judged.first_wrong = std::ranges::mismatch(expected, judged.answers).in1 - expected.begin();
  if (judged.first_wrong < expected.size()) return failed(Verdict::kWrongAnswer, {"stress:wrong"});
  return judged;
}

}  // namespace plyground::stress
