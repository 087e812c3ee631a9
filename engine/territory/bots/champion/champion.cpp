#include "plyground/territory/bots/champion/champion.h"

#include <algorithm>

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/recollection.h"
#include "plyground/territory/bots/champion/search.h"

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

}  // namespace

Decision decide(const Situation& situation, const BotSettings& settings, const Weights& weights) {
  const Position& position = situation.position;
  const Team us = position.mover;
  const Team them = other(us);
  Random random(turn_seed(situation, settings));
  Recollection known = recall(settings.memory, situation);
  const auto own_walks = std::make_unique<Walks>(situation.field, position, us);
  const auto opposing_walks = std::make_unique<Walks>(situation.field, position, them);
  int edits = static_cast<int>(std::int64_t{weights.edits_per_mason} * position.mason_count *
                               std::clamp(settings.budget, 1, kMaxBudget) / kStandardBudget);

  const bool opposed = known.idle_turns < kIdleTurnsToTrust && situation.turns_left(them) > 0;
  const int wariness = weights.calm_wariness + weights.raided_wariness * known.raiding / kWhole;
  const auto outlook = std::make_unique<Outlook>(
      situation, us, weights, Experience{opposed ? wariness : 0, known.contested}, *own_walks,
      *opposing_walks);
  if (opposed && weights.forecast_share > 0) {
    const auto theirs = std::make_unique<Outlook>(situation, them, weights, Experience{},
                                                  *opposing_walks, *own_walks);
    const auto share = static_cast<int>(std::int64_t{edits} * weights.forecast_share / kWhole);
    edits -= share;
    known.forecast = improve(resume(known.forecast, *theirs, random), *theirs, share, random,
                             settings.out_of_time);
    std::vector<Ring> rings;
    appraise(known.forecast, *theirs, &rings);
    outlook->expect(known.forecast, std::move(rings));
  }
  known.plan =
      improve(resume(known.plan, *outlook, random), *outlook, edits, random, settings.out_of_time);

  Decision decision = follow(known.plan.routes, position, *own_walks);
  name_aims(decision, known.plan, *outlook);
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
