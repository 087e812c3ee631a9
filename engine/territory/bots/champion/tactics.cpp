#include "plyground/territory/bots/champion/tactics.h"

#include <algorithm>

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/duel.h"
#include "plyground/territory/score.h"

namespace plyground::territory::champion {
namespace {

/// A duel is too short to see most rings close, so each of their walls stands for a part.
PerSpot<int> stakes_of(Team team, const Plan& plan, const std::vector<Ring>& rings, int share,
                       const Outlook& outlook) {
  PerSpot<int> stakes{};
  outlook.field.cells().for_each([&](Cell cell) {
    stakes[spot_of(cell)] =
        outlook.castle_stake(cell, team, outlook.weights.duel_siege, outlook.weights.duel_guard);
  });
  for (const Ring& ring : rings) {
    const std::int64_t value = std::int64_t{ring.value} * outlook.discount[ring.turn] / kWhole;
    const int parts = 1 + (ring.walls & plan.builds).count();
    const auto stake = static_cast<int>(value * share / kWhole / parts);
    ring.walls.for_each([&](Cell cell) { stakes[spot_of(cell)] += stake; });
  }
  return stakes;
}

/// What a plan loses if one mason falls a turn behind.
int cost_of_delay(Plan plan, int mason, const Outlook& outlook) {
  const int on_time = plan.value;
  Route& route = plan.routes[mason];
  for (Job& job : route.jobs()) ++job.turn;
  if (route.last_turn() > outlook.horizon) --route.size;
  appraise(plan, outlook);
  return std::max(0, on_time - plan.value);
}

}  // namespace

void revise_by_duels(Decision& decision, const Plan& plan, const Plan& forecast,
                     const std::vector<Ring>& expected_rings, const Outlook& outlook,
                     const Situation& situation, const BotSettings& settings) {
  const Weights& weights = outlook.weights;
  const Position& position = outlook.position;
  const Team us = outlook.team;
  Stakes stakes;
  stakes[us] = stakes_of(us, plan, rings_of(plan, outlook), weights.duel_stake, outlook);
  stakes[other(us)] = stakes_of(other(us), forecast, expected_rings, weights.duel_threat, outlook);
  const bool ahead = lead(outlook.field, position, us) > 0;
  const int loyalty =
      outlook.if_time_allows(weights.loyalty + (ahead ? 0 : weights.behind_loyalty));

  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Route& route = plan.routes[mason];
    const std::int64_t delay = cost_of_delay(plan, mason, outlook);
    const Challenge challenge{
        .mason = mason,
        .goal = route.size > 0 ? route.first_stand : spot_of(position.masons[us][mason]),
        .loyalty = loyalty + static_cast<int>(delay * weights.loyalty_share / kWhole),
        .plies = std::min(weights.duel_plies, situation.turn_limit - position.turn),
        .nodes = weights.duel_nodes / kStandardBudget * settings.budget};
    const Action action = duel(outlook, stakes, decision.orders, challenge, settings);
    if (action == decision.orders[mason]) continue;
    decision.orders[mason] = action;
    decision.intentions[mason] = plain_decision(position, decision.orders).intentions[mason];
  }
}

}  // namespace plyground::territory::champion
