// Finding a failure by differential testing (McKeeman 1998), with the engine as the oracle.
#pragma once

#include <optional>
#include <utility>

#include "plyground/base/random.h"
#include "plyground/stress/internal/runner.h"

namespace plyground::stress {

/// Narrows a failed run down to one case or, if the program fails on none alone, to a file of
/// several. Nothing if it merely needed more time for so many.
template <typename Problem>
Task<std::optional<Failure<Problem>>> isolate(Runner<Problem>& runner,
                                              typename Runner<Problem>::Cases cases,
                                              const Judgement& judged) {
  if (cases.size() == 1) co_return Failure<Problem>(cases, judged);
  if (judged.verdict == Verdict::kWrongAnswer) {
    const auto culprit = cases.subspan(judged.first_wrong, 1);
    const Judgement alone = co_await runner.run(culprit);
    if (alone.passed()) co_return Failure<Problem>(cases, judged);
    co_return Failure<Problem>(culprit, alone);
  }
  // Each level may cost a whole timeout, so there are few levels of many parts.
  constexpr std::size_t kParts = 8;
  const std::size_t length = (cases.size() + kParts - 1) / kParts;
  Duration took{};
  for (std::size_t start = 0; start < cases.size(); start += length) {
    const auto part = cases.subspan(start, std::min(length, cases.size() - start));
    const Judgement of_part = co_await runner.run(part);
    took += of_part.run.took - runner.start_up_time();
    if (of_part.passed()) continue;
    auto failure = co_await isolate(runner, part, of_part);
    if (failure) co_return failure;
  }
  if (judged.verdict != Verdict::kHang || took < (runner.timeout() - runner.start_up_time()) / 2)
    co_return Failure<Problem>(cases, judged);
  runner.keep_batches_below(std::min(cases.size(), runner.batch_size()));
  co_return std::nullopt;
}

/// The inputs to try first, but for any that the judge would not give.
template <typename Problem>
std::vector<std::vector<typename Problem::Case>> earlier_files(const Settings& settings) {
  std::vector<std::vector<typename Problem::Case>> files;
  for (const std::string& text : settings.earlier_failures) {
    auto file = Problem::read(text);
    if (!file || file->size() > Problem::kMostCasesARun) continue;
    if (std::ranges::all_of(*file, Problem::is_within_limits)) files.push_back(*std::move(file));
  }
  return files;
}

/// Looks for a failure, and notes in the session's outcome what passed on the way.
template <typename Problem>
class Search {
 public:
  using Found = std::optional<Failure<Problem>>;

  explicit Search(Runner<Problem>& runner) : runner_(runner) {}

  Task<Found> find_failure() {
    Found failure = co_await try_earlier_failures();
    if (!failure) failure = co_await try_fresh_cases();
    if (!failure && !gave_up_) failure = co_await time_the_largest();
    co_return failure;
  }

 private:
  using Case = typename Problem::Case;
  using Cases = std::span<const Case>;

  struct Trial {
    bool passed = false;
    Found failure;
  };

  Task<Found> try_earlier_failures() {
    const auto files = earlier_files<Problem>(session_.settings);
    for (const std::vector<Case>& file : files) {
      Trial trial = co_await try_file(file);
      if (trial.failure) session_.outcome.remarks.emplace_back("stress:fails_as_before");
      if (trial.failure) co_return std::move(trial.failure);
      // Whether the program can be run at all is for the simplest case to show.
      if (std::exchange(gave_up_, false)) break;
      session_.outcome.earlier_passed += trial.passed;
    }
    co_return std::nullopt;
  }

  /// The order depends on the seed alone, so the first failure is the same however the cases are
  /// split into runs.
  Task<Found> try_fresh_cases() {
    Random random(session_.settings.seed);
    std::vector<Case> pending = opening_cases<Problem>(random);
    std::size_t left = session_.settings.cases;
    do {
      const std::size_t size = std::min(runner_.batch_size(), left);
      while (pending.size() < size) pending.push_back(Problem::aimed(random));
      Trial trial = co_await try_file(Cases(pending).first(size));
      if (trial.failure) co_return std::move(trial.failure);
      if (trial.passed) session_.progress.passed += static_cast<int>(size);
      pending.erase(pending.begin(), pending.begin() + size);
      left -= size;
    } while (left > 0 && !gave_up_ && !session_.out_of_time());
    if (left > 0 && !gave_up_)
      session_.outcome.remarks.emplace_back("stress:out_of_time", session_.settings.cases);
    co_return std::nullopt;
  }

  /// This is done however little time is left, since a pass without it would mislead.
  Task<Found> time_the_largest() {
    Random random(session_.settings.seed);
    const std::vector<Case> largest = Problem::largest(random);
    for (;;) {
      const Cases file = runner_.first_batch(largest);
      Judgement judged = co_await runner_.run(file);
      if (judged.passed()) {
        session_.outcome.largest = timed_run<Problem>(file, std::move(judged.run));
        co_return std::nullopt;
      }
      // A program that passes now had too many cases at once, and is given fewer.
      Trial trial = co_await look_into(file, judged);
      if (!trial.passed) co_return std::move(trial.failure);
    }
  }

  Task<Trial> try_file(Cases file) {
    const Judgement judged = co_await runner_.run(file);
    if (judged.passed()) co_return Trial{.passed = true};
    co_return co_await look_into(file, judged);
  }

  Task<Trial> look_into(Cases file, const Judgement& judged) {
    if (judged.inconclusive()) co_return skip(judged);
    Found failure = co_await isolate(runner_, file, judged);
    if (failure && failure->judgement.inconclusive()) co_return skip(failure->judgement);
    co_return Trial{!failure, std::move(failure)};
  }

  /// A limit of the host may spare other cases, on which the program can still prove wrong.
  Trial skip(const Judgement& judged) {
    constexpr int kMostSkippedRuns = 100;
    if (!session_.outcome.obstacle) session_.outcome.obstacle = judged;
    gave_up_ = runner_.answers().empty() || ++skipped_runs_ >= kMostSkippedRuns;
    return {};
  }

  Runner<Problem>& runner_;
  Session& session_ = runner_.session();
  int skipped_runs_ = 0;
  bool gave_up_ = false;
};

}  // namespace plyground::stress
