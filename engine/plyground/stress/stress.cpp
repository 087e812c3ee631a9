#include "plyground/stress/stress.h"

#include <array>
#include <cassert>
#include <utility>

#include "plyground/stress/clues/clues.h"
#include "plyground/stress/internal/checked_search.h"
#include "plyground/stress/internal/confirm.h"
#include "plyground/stress/internal/misreadings.h"
#include "plyground/stress/internal/problems.h"
#include "plyground/stress/internal/search.h"
#include "plyground/stress/locate/locate.h"
#include "plyground/stress/trace/trace.h"

namespace plyground::stress {
namespace {

template <typename Problem>
Counterexample& publish(Session& session, const Failure<Problem>& failure) {
  session.progress.cards = failure.cards();
  return session.outcome.counterexample.emplace(failure.counterexample());
}

/// For a failure of the checked build, on a case that a judge's build gets right.
void note_luck(Counterexample& found, const RunResult& as_judged) {
  // Where no check has reported, the checked build's output is itself the evidence.
  if (!found.judgement.run.errors.empty()) found.judgement.run.output = as_judged.output;
  found.remarks.emplace(found.remarks.begin(), "stress:right_here");
}

// Each task from here on says whether the program has passed.

/// Adds to the published failure, which `runner` has found.
template <typename Problem>
Task<bool> diagnose(Runner<Problem>& runner, const Failure<Problem>& failure, bool repeats) {
  Session& session = runner.session();
  Counterexample& found = *session.outcome.counterexample;
  session.begin(Phase::kDiagnosing);
  session.outcome.trace = co_await check_trace(session, found.input, failure.judgement.run);
  if (!repeats) {
    const bool hung = failure.judgement.verdict == Verdict::kHang;
    found.remarks.emplace_back(hung ? "stress:hung_once" : "stress:not_repeatable");
  } else if (failure.cases.size() > 1) {
    found.remarks.emplace_back("stress:after_earlier_deals");
  } else if (failure.judgement.verdict == Verdict::kWrongAnswer) {
    found.diagnosis = co_await name_the_misreading(runner, found);
  }
  if (repeats) found.clues = co_await find_clues(runner, failure);
  if (session.settings.source) {
    session.begin(Phase::kLocating);
    Located located = co_await locate_fault(runner, failure, repeats);
    found.suspects = std::move(located.suspects);
    found.fix = std::move(located.fix);
    if (located.remark) found.remarks.push_back(*located.remark);
  }
  co_return false;
}

template <typename Problem>
Task<bool> shrink_and_diagnose(Runner<Problem>& runner, Failure<Problem>& failure) {
  std::vector<Message> remarks;
  const bool repeats = co_await shrink_and_confirm(runner, failure, remarks);
  publish(runner.session(), failure).remarks = std::move(remarks);
  co_return co_await diagnose(runner, failure, repeats);
}

bool has_checked_build(const Settings& settings) {
  return settings.source && settings.source->language == Language::kCpp;
}

/// For a program in which `runner` has found no fault.
template <typename Problem>
Task<bool> check_and_diagnose(Runner<Problem>& runner) {
  Session& session = runner.session();
  Runner<Problem> checked = Runner<Problem>::with_checks(session);
  CheckedSearch<Problem> search(checked);
  std::optional<Failure<Problem>> failure = co_await search.find_failure();
  if (!failure) co_return true;

  session.outcome.largest.reset();
  session.outcome.earlier_passed = 0;
  std::vector<Message> remarks;
  const bool repeats = co_await shrink_and_confirm(checked, *failure, remarks);
  // The case may be a new one, on which the program is plainly wrong.
  Judgement as_judged = co_await runner.run(failure->cases);
  if (!as_judged.passed() && !as_judged.inconclusive()) {
    failure->judgement = std::move(as_judged);
    co_return co_await shrink_and_diagnose(runner, *failure);
  }
  // A wrong output that comes and goes may be due to a clock or to chance.
  if (!repeats && failure->judgement.run.errors.empty())
    failure->judgement.verdict = Verdict::kWrongAnswer;
  Counterexample& found = publish(session, *failure);
  found.remarks = std::move(remarks);
  if (as_judged.passed()) note_luck(found, as_judged.run);
  co_return co_await diagnose(checked, *failure, repeats);
}

template <typename Problem>
Task<bool> search_and_diagnose(Runner<Problem>& runner) {
  Session& session = runner.session();
  Search<Problem> search(runner);
  std::optional<Failure<Problem>> failure = co_await search.find_failure();
  if (failure) co_return co_await shrink_and_diagnose(runner, *failure);
  bool passed = true;
  if (has_checked_build(session.settings) && !runner.answers().empty())
    passed = co_await check_and_diagnose(runner);
  co_return passed && !session.outcome.obstacle;
}

template <typename Problem>
Task<bool> run_only_input(Runner<Problem>& runner) {
  Session& session = runner.session();
  const std::vector<typename Problem::Case> file = *Problem::read(*session.settings.only_input);
  if (!std::ranges::all_of(file, Problem::is_within_limits))
    session.outcome.remarks.emplace_back("stress:beyond_the_judge");
  const Judgement judged = co_await runner.run(file);
  if (judged.inconclusive()) {
    session.outcome.obstacle = judged;
    co_return false;
  }
  const std::string input = Problem::input(file);
  session.outcome.trace = co_await check_trace(session, input, judged.run);
  if (!judged.passed()) {
    publish(session, Failure<Problem>(file, judged));
    co_return false;
  }
  // Only a case that has failed is worth a second build.
  if (has_checked_build(session.settings) &&
      std::ranges::count(earlier_files<Problem>(session.settings), file) > 0) {
    Runner<Problem> checked = Runner<Problem>::with_checks(session);
    const Judgement with_checks = co_await checked.run(file);
    if (with_checks.verdict == Verdict::kUndefined) {
      note_luck(publish(session, Failure<Problem>(file, with_checks)), judged.run);
      co_return false;
    }
  }
  session.progress.passed = static_cast<int>(file.size());
  session.outcome.largest = timed_run<Problem>(file, judged.run);
  co_return true;
}

template <typename Problem>
Task<bool> run_test(Session& session) {
  Runner<Problem> runner(session);
  if (session.settings.only_input) co_return co_await run_only_input(runner);
  co_return co_await search_and_diagnose(runner);
}

}  // namespace

Result<void> check_input(Game game, std::string_view text) {
  if (game == Game::kSpeed) {
    PLY_CHECK(SpeedProblem::read(text));
  } else {
    PLY_CHECK(InvisibleProblem::read(text));
  }
  return {};
}

std::string_view id(Phase phase) {
  constexpr std::array kIds{"searching",  "checking", "shrinking",
                            "diagnosing", "locating", "fixing"};
  return kIds[static_cast<int>(phase)];
}

struct StressTest::State {
  explicit State(const Settings& settings)
      : session(settings),
        task(settings.game == Game::kSpeed ? run_test<SpeedProblem>(session)
                                           : run_test<InvisibleProblem>(session)) {}

  Session session;
  Task<bool> task;
};

StressTest::StressTest(const Settings& settings) {
  assert(settings.cases > 0);
  assert(!settings.only_input || check_input(settings.game, *settings.only_input));
  state_ = std::make_unique<State>(settings);
}

StressTest::StressTest(StressTest&&) noexcept = default;
StressTest& StressTest::operator=(StressTest&&) noexcept = default;
StressTest::~StressTest() = default;

bool StressTest::done() const { return state_->task.done(); }

const Settings& StressTest::settings() const { return state_->session.settings; }

const Progress& StressTest::progress() const { return state_->session.progress; }

const Outcome& StressTest::outcome() const { return state_->session.outcome; }

const RunRequest& StressTest::request() const {
  assert(!done());
  return state_->session.request;
}

void StressTest::resume(RunResult result, Duration elapsed) {
  assert(!done());
  state_->session.resume(std::move(result), elapsed);
}

}  // namespace plyground::stress
