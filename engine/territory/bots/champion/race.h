#pragma once

#include <span>
#include <vector>

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/candidate.h"

namespace plyground::territory::champion {

/// The candidates that still compete for one front, the best so far first. It goes in rounds of
/// several heats, each of which tries one candidate on every front.
class Race {
 public:
  /// Of the candidates that give the front's masons the same orders, only the earliest runs.
  Race(std::span<const Candidate> candidates, const Front& front);

  int size() const { return static_cast<int>(runners_.size()); }
  /// The index of a candidate: the first, until another has done better.
  int leader() const { return runners_.front().candidate; }

  /// Shares out a round's heats, which must be no fewer than the runners.
  void line_up(int heats, Random& random);
  int candidate_in(int heat) const { return line_up_[heat]; }
  void record(int heat, int outcome);
  /// Ranks the runners once every heat is recorded, and drops all but the best `places`.
  void end_round(int places);

 private:
  struct Runner {
    int candidate = 0;
    std::int64_t total = 0;  // of its mean outcome in each round
  };

  std::vector<Runner> runners_;
  std::vector<int> line_up_;
};

}  // namespace plyground::territory::champion
