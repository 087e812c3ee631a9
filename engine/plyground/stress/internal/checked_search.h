// A C++ program that goes out of bounds may be right by luck of how its memory is laid out, so one
// that has passed is run again in the checked build.
#pragma once

#include "plyground/stress/internal/search.h"

namespace plyground::stress {

/// Looks for a kUndefined failure. If there is none, it remarks on how much was checked.
template <typename Problem>
class CheckedSearch {
 public:
  using Found = std::optional<Failure<Problem>>;

  explicit CheckedSearch(Runner<Problem>& checked) : runner_(checked) {}

  Task<Found> find_failure() {
    const Settings& settings = session_.settings;
    session_.begin(Phase::kChecking);
    const Duration deadline = session_.now + settings.phase_time / kShareForExtremes;
    const auto files = earlier_files<Problem>(settings);
    for (const std::vector<Case>& file : files) {
      if (!may_go_on(deadline)) break;
      Found failure = co_await try_file(file);
      if (failure) session_.outcome.remarks.emplace_back("stress:fails_as_before");
      if (failure) co_return failure;
    }

    Random random(settings.seed);
    const std::vector<Case> extreme = extreme_cases(random);
    const int before = passed_;
    Found failure = co_await try_cases(extreme, deadline);
    if (failure) co_return failure;
    if (passed_ - before < std::ssize(extreme)) is_partial_ = true;
    if (passed_ > 0) {
      const std::vector<Case> others = other_cases(random);
      failure = co_await try_cases(others, session_.now + settings.phase_time / kShareForOthers);
      if (failure) co_return failure;
    }
    const char* kind = is_partial_ ? "stress:partly_checked" : "stress:checked";
    session_.outcome.remarks.push_back(passed_ == 0 ? Message("stress:unchecked")
                                                    : Message(kind, passed_));
    co_return std::nullopt;
  }

 private:
  using Case = typename Problem::Case;
  using Cases = std::span<const Case>;

  static constexpr int kShareForExtremes = 3;
  static constexpr int kShareForOthers = 20;

  static std::vector<Case> extreme_cases(Random& random) {
    std::vector<Case> cases = Problem::largest(random);
    cases.insert(cases.begin(), Problem::simplest());
    for (Case& extreme : Problem::extremes(random)) cases.push_back(std::move(extreme));
    return cases;
  }

  std::vector<Case> other_cases(Random& random) const {
    constexpr int kShareOfCases = 5;
    constexpr int kMostCases = 10'000;
    std::vector<Case> cases(std::min(session_.settings.cases / kShareOfCases, kMostCases));
    for (Case& each : cases) each = Problem::aimed(random);
    return cases;
  }

  bool may_go_on(Duration deadline) const { return is_built_ && session_.now < deadline; }

  Task<Found> try_cases(Cases rest, Duration deadline) {
    while (!rest.empty() && may_go_on(deadline)) {
      const Cases batch = runner_.first_batch(rest);
      Found failure = co_await try_file(batch);
      if (failure) co_return failure;
      rest = rest.subspan(batch.size());
    }
    co_return std::nullopt;
  }

  Task<Found> try_file(Cases file) {
    const Judgement judged = co_await runner_.run(file);
    is_built_ = judged.verdict != Verdict::kNotBuilt;
    if (judged.passed()) passed_ += static_cast<int>(file.size());
    if (judged.inconclusive()) is_partial_ = true;
    if (judged.verdict != Verdict::kUndefined) co_return std::nullopt;
    Found part = co_await isolate(runner_, file, judged);
    if (part && part->judgement.verdict == Verdict::kUndefined) co_return part;
    co_return Failure<Problem>(file, judged);
  }

  Runner<Problem>& runner_;
  Session& session_ = runner_.session();
  int passed_ = 0;
  bool is_built_ = true;
  bool is_partial_ = false;
};

}  // namespace plyground::stress
