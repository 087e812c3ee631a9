#include "plyground/territory/bots/champion/champion.h"

#include <algorithm>

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/recollection.h"
#include "plyground/territory/bots/champion/search.h"
#include "plyground/territory/bots/champion/tactics.h"
#include "plyground/territory/bots/shapes.h"

namespace plyground::territory {
namespace champion {
namespace {

/// An opponent who has done nothing for this long is taken to have left the board.
constexpr int kIdleTurnsToTrust = 2;
/// Against a clock, the first round is this small, and is played out whatever the time.
constexpr int kFirstRoundBudget = 4;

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

/// One turn's thinking, in rounds that each go on from the last one's plans.
class Deliberation {
 public:
  Deliberation(const Situation& situation, const BotSettings& settings, const Weights& weights)
      : situation_(situation),
        weights_(weights),
        us_(situation.position.mover),
        them_(other(us_)),
        random_(turn_seed(situation, settings)),
        known_(recall(settings.memory, situation)),
        opposed_(known_.idle_turns < kIdleTurnsToTrust && situation.turns_left(them_) > 0),
        experience_(experience()),
        own_walks_(situation.field, situation.position, us_, experience_.defended),
        opposing_walks_(situation.field, situation.position, them_) {}

  Decision round(const BotSettings& effort) {
    const Position& position = situation_.position;
    const std::int64_t edits = standard_edits() * effort.budget / kStandardBudget;
    const std::int64_t forecast_edits = opposed_ ? edits * weights_.forecast_share / kWhole : 0;
    const auto outlook = std::make_unique<Outlook>(situation_, us_, weights_, experience_,
                                                   own_walks_, opposing_walks_);
    // 1. Plan for the opponent, to learn which rings are worth hindering.
    std::vector<Ring> expected;
    if (forecast_edits > 0) {
      const auto theirs = std::make_unique<Outlook>(situation_, them_, weights_,
                                                    Experience{weights_.opposing_wariness},
                                                    opposing_walks_, own_walks_);
      work_on(known_.forecast, *theirs, forecast_edits, effort);
      expected = rings_of(known_.forecast, *theirs);
      outlook->expect(known_.forecast, expected);
    }
    // 2. Plan for ourselves, and take the plan's first step.
    work_on(known_.plan, *outlook, edits - forecast_edits, effort);
    Decision decision = follow(known_.plan.routes, position, own_walks_);
    name_aims(decision, known_.plan, *outlook);
    // 3. Check that step against the replies of the masons nearby.
    if (opposed_ && weights_.duel_plies > 0) {
      revise_by_duels(decision, known_.plan, known_.forecast, expected, *outlook, situation_,
                      effort);
    }
    decision.memory = memorise(known_, situation_, decision.orders);
    return decision;
  }

 private:
  std::int64_t standard_edits() const {
    const std::int64_t cells =
        std::clamp(situation_.field.cells().count(), weights_.small_field, weights_.large_field);
    return cells * weights_.edits_per_mason * situation_.position.mason_count /
           weights_.small_field;
  }

  Experience experience() const {
    if (!opposed_) return {.wariness = 0};
    Experience learnt{weights_.calm_wariness + weights_.raided_wariness * known_.raiding / kWhole,
                      known_.contested, known_.settled};
    for (const Route& route : known_.plan.routes) {
      for (const Job& job : route.jobs()) learnt.planned.insert(cell_of(job.spot));
      if (route.size > 0) learnt.begun.insert(cell_of(route.slots[0].spot));
    }
    if (situation_.turns_left(us_) <= 1) return learnt;
    const Position& position = situation_.position;
    (position.walls[them_] & with_surroundings(mason_cells(position, them_)))
        .for_each([&](Cell cell) {
          if (known_.contested[spot_of(cell)] > weights_.give_up) learnt.defended.insert(cell);
        });
    return learnt;
  }

  void work_on(Plan& plan, const Outlook& outlook, std::int64_t edits, const BotSettings& effort) {
    plan = resume(plan, outlook, random_);
    plan = improve(plan, outlook, static_cast<int>(edits), random_, effort.out_of_time);
  }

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

}  // namespace

Decision decide(const Situation& situation, const BotSettings& settings, const Weights& weights) {
  // On the heap, as WebAssembly's stack is small.
  const auto deliberation = std::make_unique<Deliberation>(situation, settings, weights);
  const int budget = std::clamp(settings.budget, 1, kMaxBudget);
  if (!settings.out_of_time) return deliberation->round({.budget = budget});

  // Only a whole round gives a sound answer, so each is as long as all those before it.
  int spent = std::min(budget, kFirstRoundBudget);
  Decision decision = deliberation->round({.budget = spent});
  while (spent < budget && !settings.out_of_time()) {
    const int share = std::min(spent, budget - spent);
    Decision better = deliberation->round({.budget = share, .out_of_time = settings.out_of_time});
    if (settings.out_of_time()) break;
    decision = std::move(better);
    spent += share;
  }
  return decision;
}

}  // namespace champion

Decision champion_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, {});
}

Decision beginner_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(
      situation, settings,
      {.edits_per_mason = 8, .forecast_share = 0, .horizon = 4, .duel_plies = 0});
}

Decision casual_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(
      situation, settings,
      {.edits_per_mason = 40, .forecast_share = 0, .horizon = 8, .duel_plies = 0});
}

Decision strong_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings,
                          {.edits_per_mason = 120, .horizon = 12, .duel_plies = 3});
}

}  // namespace plyground::territory
