#include "plyground/stress/locate/spectrum.h"

#include <algorithm>

namespace plyground::stress::locating {

Coverage Spectrum::coverage(const Site& site) const {
  Coverage coverage;
  const auto reaches = [&](const Observation& each) {
    return site.probe == kNone || each.run.counts.contains(site.probe);
  };
  for (const Observation& each : failing) coverage.failing += reaches(each);
  for (const Observation& each : passing)
    coverage.passing += each.test->cases == 1 && reaches(each);
  if (coverage.failing > 0) {
    coverage.ochiai = 1000 * coverage.failing * coverage.failing /
                      (static_cast<int>(failing.size()) * (coverage.failing + coverage.passing));
  }
  return coverage;
}

int Spectrum::passing_singles() const {
  return static_cast<int>(std::ranges::count_if(
      passing, [](const Observation& each) { return each.test->cases == 1; }));
}

bool Spectrum::may_matter(const Site& site) const {
  return site.probe == kNone || failing.empty() || failing.front().run.counts.empty() ||
         failing.front().run.counts.contains(site.probe);
}

bool Spectrum::sets_up(const Site& site) const {
  bool seen = false;
  for (const std::vector<Observation>* group : {&failing, &passing}) {
    for (const auto& [test, run] : *group) {
      if (run.status != Run::Status::kFinished) continue;
      const std::int64_t count = run.counts.contains(site.probe) ? run.counts.at(site.probe) : 0;
      // The loop over the cases goes round once more, to find that there are none left.
      const std::int64_t cases = test->cases;
      if (count != cases && count != cases + 1 && count != 2 * cases && count != 2 * cases + 1)
        return false;
      seen = true;
    }
  }
  return seen;
}

Task<Spectrum> observe(Trials& trials, const Subject& subject, Duration time_limit,
                       Duration deadline) {
  constexpr std::size_t kMostFailing = 12;
  const bool endless = subject.verdict == Verdict::kHang || subject.verdict == Verdict::kFlood ||
                       subject.verdict == Verdict::kTooMuchMemory;
  const std::int64_t most_steps = trials.many_steps() * (endless ? 3 : 1000);
  std::vector<Trial> wanted(1, {kNone, &subject.failing.front(), most_steps, time_limit});
  for (const Test& test : subject.samples)
    wanted.push_back({kNone, &test, trials.many_steps() * (test.cases > 1 ? 30 : 3), time_limit});
  for (const Test& test : std::span(subject.failing).subspan(1))
    wanted.push_back({kNone, &test, most_steps, time_limit});
  std::vector<Run> runs = co_await trials.observe(wanted, deadline);

  const bool is_undefined = subject.verdict == Verdict::kUndefined;
  Spectrum spectrum;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    Run& run = runs[index];
    const bool is_sample = index > 0 && index <= subject.samples.size();
    if (is_undefined)
      std::erase_if(run.checks,
                    [&](const Check& check) { return !is_fault(check, subject.source); });
    // Undefined behaviour may give the right answer in one build and not in another.
    const bool failed = run.failed() || ((is_undefined || !is_sample) && !run.checks.empty());
    const bool hangs = subject.repeats && (endless || !is_sample);
    if (run.status == Run::Status::kStopped && !hangs) continue;
    if (failed) {
      spectrum.failing.push_back({wanted[index].test, std::move(run)});
    } else if (run.passed() && is_sample) {
      spectrum.passing.push_back({wanted[index].test, std::move(run)});
    }
  }
  std::ranges::stable_sort(spectrum.failing, {},
                           [](const Observation& each) { return each.test->cards; });
  spectrum.failing.resize(std::min(spectrum.failing.size(), kMostFailing));
  co_return spectrum;
}

}  // namespace plyground::stress::locating
