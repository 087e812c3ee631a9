#include "plyground/territory/bots/champion/champion.h"

#include <algorithm>

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/duel.h"
#include "plyground/territory/bots/champion/recollection.h"
#include "plyground/territory/bots/champion/search.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/score.h"

namespace plyground::territory {
namespace champion {
namespace {

/// An opponent who has done nothing for this long is taken to have left the board.
constexpr int kIdleTurnsToTrust = 2;

void name_aims(Decision& decision, const Plan& plan, const Outlook& outlook) {
  for (Intention& intention : decision.intentions) {
    if (intention.aim != Aim::kBuild) continue;
    if (plan.ring_walls.contains(intention.target)) {
      intention.aim = Aim::kRing;
    } else if (outlook.hindering.contains(intention.target)) {
      intention.aim = Aim::kBlock;
    }
  }
}

void add_stakes(PerSpot<int>& stakes, const Plan& plan, const std::vector<Ring>& rings, int share,
                const Outlook& outlook) {
  for (const Ring& ring : rings) {
    const int stake = std::int64_t{ring.value} * share / kWhole * outlook.discount[ring.turn] /
                      kWhole / (1 + (ring.walls & plan.builds).count());
    ring.walls.for_each([&](Cell cell) { stakes[spot_of(cell)] += stake; });
  }
}

}  // namespace

Decision decide(const Situation& situation, const BotSettings& settings, const Weights& weights) {
  const Position& position = situation.position;
  const Team us = position.mover;
  const Team them = other(us);
  Random random(turn_seed(situation, settings));
  Recollection known = recall(settings.memory, situation);
  Bitboard defended;
  (position.walls[them] & with_surroundings(mason_cells(position, them))).for_each([&](Cell cell) {
    if (known.contested[spot_of(cell)] > weights.give_up) defended.insert(cell);
  });
  const auto own_walks = std::make_unique<Walks>(situation.field, position, us, defended);
  const auto opposing_walks = std::make_unique<Walks>(situation.field, position, them);
  int edits = static_cast<int>(std::int64_t{weights.edits_per_mason} * position.mason_count *
                               std::clamp(settings.budget, 1, kMaxBudget) / kStandardBudget);

  const bool opposed = known.idle_turns < kIdleTurnsToTrust && situation.turns_left(them) > 0;
  const int wariness = weights.calm_wariness + weights.raided_wariness * known.raiding / kWhole;
  const auto outlook = std::make_unique<Outlook>(
      situation, us, weights, Experience{opposed ? wariness : 0, known.contested, defended},
      *own_walks, *opposing_walks);
  Stakes stakes{};
  if (opposed && weights.forecast_share > 0) {
    const auto theirs =
        std::make_unique<Outlook>(situation, them, weights, Experience{weights.forecast_wariness},
                                  *opposing_walks, *own_walks);
    const auto share = static_cast<int>(std::int64_t{edits} * weights.forecast_share / kWhole);
    edits -= share;
    known.forecast = improve(resume(known.forecast, *theirs, random), *theirs, share, random,
                             settings.out_of_time);
    std::vector<Ring> rings;
    appraise(known.forecast, *theirs, &rings);
    add_stakes(stakes[them], known.forecast, rings, weights.duel_threat, *outlook);
    outlook->expect(known.forecast, std::move(rings));
  }
  known.plan =
      improve(resume(known.plan, *outlook, random), *outlook, edits, random, settings.out_of_time);

  Decision decision = follow(known.plan.routes, position, *own_walks);
  name_aims(decision, known.plan, *outlook);
  if (opposed && weights.duel_nodes > 0) {
    std::vector<Ring> rings;
    appraise(known.plan, *outlook, &rings);
    add_stakes(stakes[us], known.plan, rings, weights.duel_stake, *outlook);
    const int plies = situation.turn_limit - position.turn;
    const int fade = std::clamp(plies - 4, 0, 10);
    for (const Team team : kTeams) {
      situation.field.castles.for_each([&](Cell castle) {
        const int share =
            position.territory[team].contains(castle) ? weights.duel_guard : weights.duel_siege;
        for (const Direction side : kSideDirections) {
          const Cell cell = neighbour(castle, side);
          if (situation.field.contains(cell))
            stakes[team][spot_of(cell)] += outlook->prices.castle * share / kWhole * fade / 10;
        }
      });
    }
    for (int mason = 0; mason < position.mason_count; ++mason) {
      Plan delayed = known.plan;
      Route& route = delayed.routes[mason];
      for (Job& job : route.jobs()) ++job.turn;
      if (route.last_turn() > outlook->horizon) --route.size;
      appraise(delayed, *outlook);
      const int loyalty =
          (weights.loyalty +
           (lead(situation.field, position, us) <= 0 ? weights.behind_loyalty : 0)) *
              fade / 10 +
          std::max(0, known.plan.value - delayed.value) * weights.loyalty_share / kWhole;
      const int nodes = std::int64_t{weights.duel_nodes} * settings.budget / kStandardBudget;
      const Action action =
          duel(*outlook, stakes, decision.orders,
               {mason, route.size > 0 ? route.first_stand : spot_of(position.masons[us][mason]),
                loyalty, plies, nodes},
               settings.out_of_time);
      if (action == decision.orders[mason]) continue;
      decision.orders[mason] = action;
      decision.intentions[mason] = plain_decision(position, decision.orders).intentions[mason];
    }
  }
  decision.memory = memorise(known, situation, decision.orders);
  return decision;
}

}  // namespace champion

Decision champion_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, {});
}

Decision beginner_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings,
                          {.edits_per_mason = 12, .forecast_share = 0, .horizon = 5});
}

Decision casual_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings,
                          {.edits_per_mason = 50, .forecast_share = 0, .horizon = 8});
}

Decision strong_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, {.edits_per_mason = 250, .horizon = 14});
}

}  // namespace plyground::territory
