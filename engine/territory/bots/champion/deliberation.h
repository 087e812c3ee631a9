#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/recollection.h"

namespace plyground::territory::champion {

/// One turn's forecast, plan and duels, which go on from the plans that are `known`. It is too
/// large for WebAssembly's stack, and must not outlive its situation or its weights.
class Deliberation {
 public:
  Deliberation(const Situation& situation, const Recollection& known, std::uint64_t seed,
               const Weights& weights, Atlas& atlas);

  /// Whether there is an opponent to reckon with.
  bool opposed() const { return opposed_; }

  /// Uses only the budget and the clock of `effort`.
  Decision decide(const BotSettings& effort);
  /// With the plans as `decide` left them.
  const Recollection& known() const { return known_; }

 private:
  std::int64_t standard_edits() const;
  Experience experience() const;
  void work_on(Plan& plan, const Outlook& outlook, std::int64_t edits, const BotSettings& effort);

  const Situation& situation_;
  const Weights& weights_;
  Team us_;
  Team them_;
  Random random_;
  Recollection known_;
  bool opposed_;
  Experience experience_;
  Walks own_walks_;
  Walks opposing_walks_;
};

}  // namespace plyground::territory::champion
