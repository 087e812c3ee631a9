#include "plyground/territory/review/advisers.h"

#include "plyground/territory/bots/champion/champion.h"
#include "plyground/territory/planner/planner.h"

namespace plyground::territory::review {
namespace {

// A review plans and defends several times for every turn, so both advisers work less than usual.
constexpr int kPlannerEffort = 30;  // per cent
constexpr champion::Weights kChampionWeights{.edits_per_mason = 240,
                                             .unopposed_effort = 1,
                                             .large_field = champion::Weights{}.small_field,
                                             .duel_nodes = 4800,
                                             .rehearsals = 0};

}  // namespace

Plan quick_plan(const Field& field, const Position& position, int horizon) {
  return best_plan(field, position, {.horizon = horizon, .effort = kPlannerEffort});
}

Orders Defender::answer(const Position& position) {
  const BotSettings settings{.memory = std::move(memory_)};
  Decision decision =
      champion::decide({match_.field, position, match_.turn_limit}, settings, kChampionWeights);
  memory_ = std::move(decision.memory);
  return decision.orders;
}

}  // namespace plyground::territory::review
