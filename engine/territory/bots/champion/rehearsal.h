// Plans and duels each see a part of the board. A rehearsal plays all of it for a few turns, with a
// hasty champion on both sides.
#pragma once

#include <optional>
#include <span>

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/recollection.h"

namespace plyground::territory::champion {

struct Verdict {
  Decision decision;
  int rehearsals = 0;  // that it rests on: all that were allowed, unless the time ran out
};

/// Must not outlive its situation, its weights or its atlas.
class Rehearser {
 public:
  /// `known` holds this turn's plan and forecast, from which the opponent's part starts.
  Rehearser(const Situation& situation, const Recollection& known, const Weights& weights,
            Atlas& atlas, const std::function<bool()>& out_of_time);

  /// The mover's lead, as an amount, some turns after a decision. Nothing if the time runs out.
  std::optional<int> rehearse(const Decision& decision, std::uint64_t seed) const;

  /// The candidate that does best in at most `rehearsals` of them. The first has the
  /// benefit of the doubt.
  Verdict choose(std::span<const Decision> candidates, int rehearsals, Random& random) const;

 private:
  const Situation& situation_;
  const Weights& weights_;
  Atlas& atlas_;
  BotSettings effort_;
  Weights sketch_;
  Field priced_;  // with the coefficients as amounts
  Recollection opponent_;
};

}  // namespace plyground::territory::champion
