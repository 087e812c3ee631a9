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
  // Each level may cost a whole timeout, so there are few levels of many parts.
  constexpr std::size_t kParts = 8;
  const std::size_t length = (cases.size() + kParts - 1) / kParts;
  Duration took{};
  for (std::size_t start = 0; start < cases.size(); start += length) {
    const auto part = cases.subspan(start, std::min(length, cases.size() - start));
    PLY_TRY(Verdict of_part, examiner.run(part));
    took += of_part.took - examiner.start_up_time();
    if (!of_part.fault) continue;
    PLY_TRY(auto failure, isolate(examiner, part, std::move(of_part)));
    if (failure) return failure;
  }
  if (verdict.fault != Fault::kHang || took < (examiner.timeout() - examiner.start_up_time()) / 2)
    return as_it_is();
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
