#include "plyground/territory/bots/internal/champion/turn_search.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/internal/champion/alpha_beta.h"
#include "plyground/territory/bots/internal/champion/evaluation.h"
#include "plyground/territory/bots/internal/champion/plan_search.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory::champion {
namespace {

/// An opponent who has done nothing for this long is taken to have left the board.
constexpr int kIdleTurnsToTrust = 2;

void name_aims(Decision& decision, const JobPlan& plan, const EvaluationContext& context) {
  for (Intention& intention : decision.intentions) {
    if (intention.aim != Aim::kBuild) continue;
    if (plan.ring_walls.contains(intention.target)) {
      intention.aim = Aim::kRing;
    } else if (context.hindering.contains(intention.target)) {
      intention.aim = Aim::kBlock;
    }
  }
}

}  // namespace

bool is_opposed(const Situation& situation, const SearchState& state) {
  return state.idle_turns < kIdleTurnsToTrust &&
         situation.turns_left(other(situation.position.mover)) > 0;
}

TurnSearch::TurnSearch(const Situation& situation, const SearchState& state, std::uint64_t seed,
                       const Weights& weights, DistanceCache& cache)
    : situation_(situation),
      weights_(weights),
      us_(situation.position.mover),
      them_(other(us_)),
      random_(seed),
      state_(state),
      opposed_(is_opposed(situation, state)),
      model_(model()),
      own_distances_(cache, situation.position, us_, model_.defended),
      opposing_distances_(cache, situation.position, them_) {}

Decision TurnSearch::decide(const BotSettings& effort) {
  const Position& position = situation_.position;
  const std::int64_t edits = standard_edits() * effort.budget / kStandardBudget;
  const std::int64_t forecast_edits = opposed_ ? edits * weights_.forecast_share / kWhole : 0;
  const auto context = std::make_unique<EvaluationContext>(situation_, us_, weights_, model_,
                                                           own_distances_, opposing_distances_);
  // 1. Plan for the opponent, to learn which rings are worth hindering.
  std::vector<Ring> expected;
  has_forecast_ = forecast_edits > 0;
  if (has_forecast_) {
    const auto theirs = std::make_unique<EvaluationContext>(
        situation_, them_, weights_, OpponentModel{weights_.opposing_aversion}, opposing_distances_,
        own_distances_);
    work_on(state_.forecast, *theirs, forecast_edits, effort);
    expected = rings_of(state_.forecast, *theirs);
    context->expect(state_.forecast, expected);
  }
  // 2. Plan for ourselves, and take the plan's first step.
  work_on(state_.plan, *context, edits - forecast_edits, effort);
  Decision decision = follow(state_.plan.routes, position, own_distances_);
  name_aims(decision, state_.plan, *context);
  // 3. Check that step against the replies of the masons nearby. With none to come, that still
  // finds any gain that a short search has missed.
  const bool last_word = situation_.turns_left(them_) == 0;
  if ((opposed_ || last_word) && weights_.local_plies > 0) {
    revise_by_alpha_beta(decision, state_.plan, state_.forecast, expected, *context, situation_,
                         effort);
  }
  decision.memory = serialise(state_, situation_, decision.orders);
  return decision;
}

std::int64_t TurnSearch::standard_edits() const {
  const std::int64_t cells = std::max(
      weights_.small_field, std::min(situation_.field.cells().count(), weights_.large_field));
  const int effort = opposed_ ? 1 : weights_.unopposed_effort;
  return cells * effort * weights_.edits_per_mason * situation_.position.mason_count /
         weights_.small_field;
}

OpponentModel TurnSearch::model() const {
  if (!opposed_) return {.risk_aversion = 0};
  OpponentModel learnt{weights_.calm_aversion + weights_.raided_aversion * state_.raiding / kWhole,
                       state_.contested, state_.settled};
  learnt.loops = state_.loops;
  for (const JobRoute& route : state_.plan.routes) {
    for (const WallJob& job : route.jobs()) learnt.planned.insert(to_cell(job.target));
    if (route.size > 0) learnt.begun.insert(to_cell(route.slots[0].target));
  }
  if (situation_.turns_left(us_) <= 1) return learnt;
  const Position& position = situation_.position;
  (position.walls[them_] & with_surroundings(mason_cells(position, them_)))
      .for_each([&](Cell cell) {
        if (state_.contested[to_index(cell)] > weights_.give_up) learnt.defended.insert(cell);
      });
  return learnt;
}

void TurnSearch::work_on(JobPlan& plan, const EvaluationContext& context, std::int64_t edits,
                         const BotSettings& effort) {
  plan = resume(plan, context, random_);
  plan = improve(plan, context, static_cast<int>(edits), random_, effort);
}

}  // namespace plyground::territory::champion
