// The first stage of a hunt: finding a failure.
#pragma once

#include <optional>

#include "cli/stress/examiner.h"
#include "cli/stress/stage.h"
#include "plyground/base/random.h"

namespace plyground::cli {

/// Narrows a failed run down to one case or, if the program fails on none alone, to a file of
/// several. Nothing if it merely needed more time for so many.
template <typename Game>
Result<std::optional<Failure<Game>>> isolate(Examiner<Game>& examiner,
                                             typename Examiner<Game>::Cases cases,
                                             Verdict verdict) {
  const auto as_it_is = [&] { return Failure<Game>{{cases.begin(), cases.end()}, verdict}; };
  if (cases.size() == 1) return as_it_is();
  if (verdict.fault == Fault::kWrongAnswer) {
    const auto culprit = cases.subspan(verdict.first_wrong, 1);
    PLY_TRY(Verdict alone, examiner.run(culprit));
    if (!alone.fault) return as_it_is();
    return isolate(examiner, culprit, std::move(alone));
  }
  Duration took{};
  for (const auto half : {cases.first(cases.size() / 2), cases.subspan(cases.size() / 2)}) {
    PLY_TRY(Verdict part, examiner.run(half));
    took += part.took;
    if (!part.fault) continue;
    PLY_TRY(auto failure, isolate(examiner, half, std::move(part)));
    if (failure) return failure;
  }
  if (verdict.fault != Fault::kHang || took < examiner.timeout() / 2) return as_it_is();
  examiner.keep_batches_below(std::min(cases.size(), examiner.batch_size()));
  return std::nullopt;
}

template <typename Game>
struct Search {
  int passed = 0;
  std::optional<Failure<Game>> failure;
};

/// Tries the simplest case, then some for each misreading, then aimed ones. The order depends on
/// the seed alone, so the first failure is the same however the cases are split into runs.
template <typename Game>
Result<Search<Game>> search(Examiner<Game>& examiner, std::uint64_t seed, int count, Stage stage) {
  Random random(seed);
  std::vector<typename Game::Case> pending = Game::screening(random);
  pending.insert(pending.begin(), Game::simplest());
  Search<Game> found;
  do {
    const std::size_t size = std::min<std::size_t>(examiner.batch_size(), count - found.passed);
    while (pending.size() < size) pending.push_back(Game::aimed(random));
    const auto batch = std::span(pending).first(size);
    PLY_TRY(Verdict verdict, examiner.run(batch));
    if (verdict.fault) {
      PLY_TRY(found.failure, isolate(examiner, batch, std::move(verdict)));
      if (found.failure) break;
    }
    pending.erase(pending.begin(), pending.begin() + size);
    found.passed += static_cast<int>(size);
    stage.report({"stress:passed_so_far", found.passed, count});
  } while (found.passed < count && !stage.out_of_time());
  return found;
}

}  // namespace plyground::cli
