// Plans and duels each see a part of the board. A rehearsal plays all of it for a few turns, with a
// hasty champion on both sides.
#pragma once

#include <optional>
#include <span>

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/candidate.h"

namespace plyground::territory::champion {

struct Verdict {
  Decision decision;
  int rehearsals = 0;  // that it rests on: all that were allowed, unless the time ran out
};

/// Must not outlive its situation, its weights or its atlas.
class Rehearser {
 public:
  /// `known` holds this turn's forecast, from which the opponent's part starts. Uses only
  /// the budget and the clock of `effort`.
  Rehearser(const Situation& situation, const Recollection& known, const Weights& weights,
            Atlas& atlas, const BotSettings& effort);

  /// The mover's lead on each front, as an amount, some turns after a decision. Nothing if the time
  /// runs out.
  std::optional<PerFront> rehearse(const Decision& decision, std::uint64_t seed) const;

  /// Takes for each front the candidate that does best there in at most `rehearsals` of them. A tie
  /// goes to the earliest.
  Verdict choose(std::span<const Candidate> candidates, int rehearsals, Random& random) const;

 private:
  /// Each team's `Plan::shares`.
  using Shares = std::array<std::array<int, kMaxMasons>, 2>;

  int lead_on(const Front& front, Position position) const;
  int promise_on(const Front& front, const Position& position, const Shares& shares) const;

  const Situation& situation_;
  const Weights& weights_;
  Atlas& atlas_;
  BotSettings effort_;
  Weights sketch_;
  Field priced_;  // with the coefficients as amounts
  Recollection opponent_;
  std::vector<Front> fronts_;
};

}  // namespace plyground::territory::champion
