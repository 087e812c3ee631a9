#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/internal/champion/search_state.h"

namespace plyground::territory::champion {

/// Whether there is an opponent to reckon with.
bool is_opposed(const Situation& situation, const SearchState& state);

/// One turn's forecast, plan and local searches, which go on from the plans in `state`. It is
/// too large for WebAssembly's stack, and must not outlive its situation or its weights.
class TurnSearch {
 public:
  TurnSearch(const Situation& situation, const SearchState& state, std::uint64_t seed,
             const Weights& weights, DistanceCache& cache);

  /// Uses only the budget and the clock of `effort`.
  Decision decide(const BotSettings& effort);
  /// With the plans as `decide` left them.
  const SearchState& state() const { return state_; }
  bool has_forecast() const { return has_forecast_; }

 private:
  std::int64_t standard_edits() const;
  OpponentModel model() const;
  void work_on(JobPlan& plan, const EvaluationContext& context, std::int64_t edits,
               const BotSettings& effort);

  const Situation& situation_;
  const Weights& weights_;
  Team us_;
  Team them_;
  Random random_;
  SearchState state_;
  bool opposed_;
  bool has_forecast_ = false;
  OpponentModel model_;
  TeamDistances own_distances_;
  TeamDistances opposing_distances_;
};

}  // namespace plyground::territory::champion
