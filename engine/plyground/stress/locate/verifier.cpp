#include "plyground/stress/locate/verifier.h"

#include <algorithm>

namespace plyground::stress::locating {

bool Verifier::can_build() const {
  constexpr std::size_t kMostBuilds = 14;
  return programs_.size() < kMostBuilds && time_left_ > Duration::zero();
}

Task<bool> Verifier::passes(const std::string& source, Program::Build build, const Tests& tests,
                            bool are_fresh) {
  std::shared_ptr<const Program>& program = programs_[{source, build}];
  if (!program) program = session_.add_program({session_.settings.source->language, source}, build);
  const auto is_harmless = [&](const Check& check) {
    if (subject_.verdict == Verdict::kUndefined) return !is_fault(check, source);
    return std::ranges::count(*harmless_lines_, check.line) > 0;
  };
  for (const Test& test : tests) {
    if (time_left_ <= Duration::zero()) co_return false;
    // A checked build is several times slower.
    const bool checked = build == Program::Build::kChecked;
    // Shrinking ends on a case that only just outlasts the limit, and that chance alone may mend.
    const bool barely_hangs = subject_.verdict == Verdict::kHang && &tests == &subject_.failing;
    RunRequest request{
        .input = test.input,
        .time_limit = session_.settings.timeout * (checked ? 3 : 1) / (barely_hangs ? 2 : 1),
        .error_limit = checked ? kCheckedErrorLimit : kUsualErrorLimit,
        .program = program};
    const RunResult result = co_await session_.run(std::move(request));
    time_left_ -= result.took;
    const bool right =
        result.status == RunResult::Status::kSucceeded && count_wrong(test, result.output) == 0;
    if (right && (!checked || std::ranges::all_of(read_checks(result.errors), is_harmless)))
      continue;
    ++rejections_;
    if (are_fresh && !right) refutations_.push_back(test);
    co_return false;
  }
  co_return true;
}

Task<bool> Verifier::mends(const Edit& edit) {
  if (!can_build()) co_return false;
  const std::string source = fix_of(session_.settings.source->text, edit).source;
  const auto build = harmless_lines_ ? Program::Build::kChecked : trial_build_;
  co_return co_await passes(source, build, subject_.failing, false);
}

Task<std::optional<Fix>> Verifier::verify(const Edit& edit) {
  constexpr std::size_t kMostLines = 4;
  Fix fix = fix_of(session_.settings.source->text, edit);
  if (fix.changes.size() > kMostLines || !can_build()) co_return std::nullopt;
  session_.progress.phase = Phase::kFixing;
  const Duration enough = session_.now + session_.settings.phase_time / 15;
  std::vector<Program::Build> builds(1, Program::Build::kAsJudged);
  if (harmless_lines_) builds.insert(builds.begin(), Program::Build::kChecked);
  bool passed = true;
  for (const Program::Build build : builds) {
    if (passed) passed = co_await passes(fix.source, build, subject_.failing, false);
    if (passed) passed = co_await passes(fix.source, build, refutations_, false);
    if (passed) passed = co_await passes(fix.source, build, subject_.fresh, true);
  }
  for (const Test& test : subject_.fresh) fix.cases += test.cases;
  while (passed && fix.cases < session_.settings.cases && session_.now < enough) {
    const Tests more = subject_.more_fresh();
    passed = co_await passes(fix.source, Program::Build::kAsJudged, more, true);
    for (const Test& test : more) fix.cases += test.cases;
  }
  if (passed) co_return fix;
  session_.progress.phase = Phase::kLocating;
  co_return std::nullopt;
}

}  // namespace plyground::stress::locating
