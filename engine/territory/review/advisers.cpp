#include "plyground/territory/review/advisers.h"

#include "plyground/territory/bots/champion/champion.h"
#include "plyground/territory/planner/planner.h"

namespace plyground::territory::review {
namespace {

// Both in per cent of the usual work. A review plans and defends several times for every turn.
constexpr int kPlannerEffort = 30;
constexpr int kChampionBudget = 20;
/// For the same reason, the champion works no harder on a large field than on a small one.
constexpr champion::Weights kChampionWeights{.large_field = champion::Weights{}.small_field};

}  // namespace

Plan quick_plan(const Field& field, const Position& position, int horizon) {
  return best_plan(field, position, {.horizon = horizon, .effort = kPlannerEffort});
}

Orders Defender::answer(const Position& position) {
  BotSettings settings{.budget = kChampionBudget};
  settings.memory = std::move(memory_);
  Decision decision =
      champion::decide({match_.field, position, match_.turn_limit}, settings, kChampionWeights);
  memory_ = std::move(decision.memory);
  return decision.orders;
}

}  // namespace plyground::territory::review
