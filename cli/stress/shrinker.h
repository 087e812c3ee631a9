// The second stage of a hunt: making the failure as small as it will go.
#pragma once

#include "cli/stress/examiner.h"
#include "cli/stress/stage.h"
#include "plyground/base/random.h"

namespace plyground::cli {

/// Each step takes the first of the simpler candidates that fails with the same kind of fault.
template <typename Game>
class Shrinker {
 public:
  Shrinker(Examiner<Game>& examiner, Stage& stage, Duration patience, Failure<Game> failure)
      : examiner_(examiner), stage_(stage), patience_(patience), best_(std::move(failure)) {}

  /// Goes on until no step is left, or the stage is out of time.
  Result<Failure<Game>> shrink(std::uint64_t seed) {
    for (bool shrunk = true; shrunk && best_.cases.size() > 1;) {
      PLY_TRY(shrunk, drop_cases());
      if (shrunk) continue;
      PLY_TRY(shrunk, simplify_one_of_several());
    }
    if (best_.cases.size() > 1) return best_;

    Random random(seed);
    PLY_CHECK(take_first_failing(Game::smaller(random, best_.cases.front())));
    for (bool shrunk = true; shrunk;) {
      PLY_TRY(shrunk, take_first_failing(simplifications(best_.cases.front())));
    }
    return best_;
  }

 private:
  using Case = typename Game::Case;
  using Cases = std::span<const Case>;

  Result<bool> take_if_failing(Cases file) {
    if (stage_.out_of_time()) return false;
    stage_.report({"stress:shrunk_so_far", best_.cards()});
    PLY_TRY(Verdict verdict, examiner_.run(file, patience_));
    if (verdict.fault != best_.verdict.fault) return false;
    best_ = {{file.begin(), file.end()}, std::move(verdict)};
    return true;
  }

  /// Drops a half of the file, or else a quarter, and so on.
  Result<bool> drop_cases() {
    const std::size_t count = best_.cases.size();
    for (std::size_t length = count / 2; length > 0; length /= 2) {
      for (std::size_t start = 0; start < count && !stage_.out_of_time(); start += length) {
        std::vector<Case> rest = best_.cases;
        rest.erase(rest.begin() + start, rest.begin() + std::min(start + length, count));
        PLY_TRY(const bool taken, take_if_failing(rest));
        if (taken) return true;
      }
    }
    return false;
  }

  Result<bool> simplify_one_of_several() {
    for (std::size_t index = 0; index < best_.cases.size() && !stage_.out_of_time(); ++index) {
      std::vector<Case> file = best_.cases;
      for (const Case& simpler : simplifications(best_.cases[index])) {
        file[index] = simpler;
        PLY_TRY(const bool taken, take_if_failing(file));
        if (taken) return true;
      }
    }
    return false;
  }

  Result<bool> take_first_failing(const std::vector<Case>& candidates) {
    // A wrong answer points at its case. Other faults take halving to find, so start with few.
    std::size_t size = best_.verdict.fault == Fault::kWrongAnswer ? Game::kMostCasesARun : 1;
    for (Cases rest = candidates; !rest.empty(); size = std::min(2 * size, Game::kMostCasesARun)) {
      const Cases batch = examiner_.first_batch(rest.first(std::min(size, rest.size())));
      PLY_TRY(const bool taken, take_from_batch(batch));
      if (taken) return true;
      rest = rest.subspan(batch.size());
    }
    return false;
  }

  Result<bool> take_from_batch(Cases batch) {
    if (batch.empty() || stage_.out_of_time()) return false;
    if (batch.size() == 1) return take_if_failing(batch);
    PLY_TRY(const Verdict verdict, examiner_.run(batch, patience_));
    const bool answered = !verdict.replies.empty();
    if (answered && verdict.fault != best_.verdict.fault) return false;
    const Cases suspects =
        answered ? batch.subspan(verdict.first_wrong, 1) : batch.first(batch.size() / 2);
    PLY_TRY(const bool taken, take_from_batch(suspects));
    if (taken) return true;
    return take_from_batch(Cases(suspects.data() + suspects.size(), batch.data() + batch.size()));
  }

  Examiner<Game>& examiner_;
  Stage& stage_;
  Duration patience_;
  Failure<Game> best_;
};

}  // namespace plyground::cli
