#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

#include "plyground/stress/internal/problems.h"
#include "plyground/stress/internal/session.h"

namespace plyground::stress {

using ReadAnswer = std::optional<AnswerCode> (*)(std::string_view line);

/// Blanks at the end of a line or of the output are forgiven, as judges forgive them.
Judgement judge(const RunRequest& request, RunResult run, std::span<const AnswerCode> expected,
                ReadAnswer read);

/// Judges a run of the checked build again: it has passed, is kUndefined or is inconclusive. Of its
/// standard error only the report of the failed check is kept.
Judgement judge_checked(Judgement judged, std::string_view source);

template <typename Problem>
int count_cards(std::span<const typename Problem::Case> cases) {
  int total = 0;
  for (const auto& each : cases) total += Problem::cards(each);
  return total;
}

template <typename Problem>
TimedRun timed_run(std::span<const typename Problem::Case> cases, RunResult run) {
  return {static_cast<int>(cases.size()), count_cards<Problem>(cases), right_output<Problem>(cases),
          std::move(run)};
}

/// A file of cases, and how a program failed on it.
template <typename Problem>
struct Failure {
  std::vector<typename Problem::Case> cases;
  Judgement judgement;

  Failure(std::span<const typename Problem::Case> file, Judgement judged)
      : cases(file.begin(), file.end()), judgement(std::move(judged)) {}

  int cards() const { return count_cards<Problem>(cases); }

  Counterexample counterexample() const {
    return {Problem::input(cases), right_output<Problem>(cases), cards(), judgement};
  }
};

/// A program, and how to start it.
struct Variant {
  std::shared_ptr<const Program> program;  // null for the user's command
  std::vector<std::string> environment;    // "NAME=value"
  std::size_t error_limit = kUsualErrorLimit;
};

/// Has the user's program run on cases, remembers its answers, and learns how many it can take at
/// once.
template <typename Problem>
class Runner {
 public:
  using Cases = std::span<const typename Problem::Case>;

  explicit Runner(Session& session) : session_(session), own_{session.program} {}

  /// Runs the source in its checked build.
  static Runner with_checks(Session& session) {
    Runner runner(session);
    runner.own_.program = session.add_program(*session.settings.source, Program::Build::kChecked);
    runner.own_.error_limit = kCheckedErrorLimit;
    return runner;
  }

  Task<Judgement> run(Cases cases) { return run(cases, timeout_); }

  Task<Judgement> run(Cases cases, Duration time_limit) {
    Judgement judged = co_await run_variant(own_, cases, time_limit);
    if (own_.program && own_.program->build == Program::Build::kChecked)
      judged = judge_checked(std::move(judged), own_.program->source.text);
    if (!judged.answers.empty()) learn(cases, judged);
    co_return judged;
  }

  /// Learns nothing from the run, so any program will do.
  Task<Judgement> run_variant(const Variant& variant, Cases cases, Duration time_limit) {
    assert(!cases.empty());
    std::vector<AnswerCode> expected;
    for (const auto& each : cases) expected.push_back(Problem::solve(each));
    RunRequest request{.input = Problem::input(cases),
                       .time_limit = time_limit,
                       .error_limit = variant.error_limit,
                       .program = variant.program,
                       .environment = variant.environment};
    Task<RunResult> running = session_.run(std::move(request));
    RunResult result = co_await running;
    co_return judge(session_.request, std::move(result), expected, Problem::read_answer);
  }

  /// As many of the cases as the program should manage well within its time.
  Cases first_batch(Cases cases) const { return cases.first(std::min(cases.size(), batch_size_)); }
  std::size_t batch_size() const { return batch_size_; }

  /// For a program that ran out of time on so many cases only because they were many.
  void keep_batches_below(std::size_t size) {
    batch_size_ = largest_batch_ = std::max<std::size_t>(1, size / 2);
  }

  Session& session() const { return session_; }
  Duration timeout() const { return timeout_; }

  /// The quickest run so far, which is about the time that the program takes to start.
  Duration start_up_time() const { return quickest_; }

  /// Long enough for a small case, going by how soon the program has been seen to answer.
  Duration short_timeout() const { return std::min(timeout_, kLeastTimeout + kGrowth * quickest_); }

  const std::vector<typename Problem::Answer>& answers() const { return answers_; }

 private:
  static constexpr int kGrowth = 8;
  static constexpr Duration kLeastTimeout = std::chrono::milliseconds(100);
  static constexpr std::size_t kMostAnswersKept = 1'000'000;

  void learn(Cases cases, const Judgement& judged) {
    // A long search keeps memory bounded by forgetting only runs that were right.
    if (!judged.passed() || answers_.size() < kMostAnswersKept) {
      for (std::size_t index = 0; index < cases.size(); ++index) {
        answers_.push_back(Problem::answer(cases[index], judged.answers[index]));
      }
    }
    quickest_ = std::min(quickest_, judged.run.took);
    const bool has_room = 2 * kGrowth * (judged.run.took - quickest_) < timeout_ - quickest_;
    if (cases.size() == batch_size_ && has_room)
      batch_size_ = std::min(kGrowth * batch_size_, largest_batch_);
  }

  Session& session_;
  Variant own_;
  Duration timeout_ = session_.settings.timeout;
  Duration quickest_ = timeout_;
  std::size_t batch_size_ = 1;
  std::size_t largest_batch_ = Problem::kMostCasesARun;
  std::vector<typename Problem::Answer> answers_;
};

}  // namespace plyground::stress
