#include "plyground/territory/bots/champion/deliberation.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/search.h"
#include "plyground/territory/bots/champion/tactics.h"
#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {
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

Deliberation::Deliberation(const Situation& situation, const Recollection& known,
                           std::uint64_t seed, const Weights& weights, Atlas& atlas)
    : situation_(situation),
      weights_(weights),
      us_(situation.position.mover),
      them_(other(us_)),
      random_(seed),
      known_(known),
      opposed_(known_.idle_turns < kIdleTurnsToTrust && situation.turns_left(them_) > 0),
      experience_(experience()),
      own_walks_(atlas, situation.position, us_, experience_.defended),
      opposing_walks_(atlas, situation.position, them_) {}

Decision Deliberation::decide(const BotSettings& effort) {
  const Position& position = situation_.position;
  const std::int64_t edits = standard_edits() * effort.budget / kStandardBudget;
  const std::int64_t forecast_edits = opposed_ ? edits * weights_.forecast_share / kWhole : 0;
  const auto outlook = std::make_unique<Outlook>(situation_, us_, weights_, experience_, own_walks_,
                                                 opposing_walks_);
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
  // 3. Check that step against the replies of the masons nearby. With none to come, that still
  // finds any gain that a short search has missed.
  const bool last_word = situation_.turns_left(them_) == 0;
  if ((opposed_ || last_word) && weights_.duel_plies > 0) {
    revise_by_duels(decision, known_.plan, known_.forecast, expected, *outlook, situation_, effort);
  }
  decision.memory = memorise(known_, situation_, decision.orders);
  return decision;
}

std::int64_t Deliberation::standard_edits() const {
  const std::int64_t cells =
      std::clamp(situation_.field.cells().count(), weights_.small_field, weights_.large_field);
  const int effort = opposed_ ? 1 : weights_.unopposed_effort;
  return cells * effort * weights_.edits_per_mason * situation_.position.mason_count /
         weights_.small_field;
}

Experience Deliberation::experience() const {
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

void Deliberation::work_on(Plan& plan, const Outlook& outlook, std::int64_t edits,
                           const BotSettings& effort) {
  plan = resume(plan, outlook, random_);
  plan = improve(plan, outlook, static_cast<int>(edits), random_, effort);
}

}  // namespace plyground::territory::champion
