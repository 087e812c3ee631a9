#include "plyground/territory/bots/champion/rehearsal.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/champion/deliberation.h"
#include "plyground/territory/bots/champion/race.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::territory::champion {
namespace {

PerFront picks_of(std::span<const Race> races, auto pick) {
  PerFront picks{};
  std::ranges::transform(races, picks.begin(), pick);
  return picks;
}

}  // namespace

Rehearser::Rehearser(const Situation& situation, const Recollection& known, const Weights& weights,
                     Atlas& atlas, const BotSettings& effort)
    : situation_(situation),
      weights_(weights),
      atlas_(atlas),
      effort_{.budget = weights.sketch_budget, .out_of_time = effort.out_of_time},
      sketch_(weights),
      priced_(situation.field),
      opponent_{.plan = known.forecast, .contested = known.contested, .raiding = known.raiding},
      fronts_(fronts_of(situation.field, situation.position)) {
  sketch_.horizon = weights.sketch_horizon;
  sketch_.forecast_share = 0;  // it takes time, and so little search forecasts nothing
  sketch_.duel_plies = weights.sketch_duel_plies + (effort.budget >= weights.ample_budget ? 1 : 0);
  sketch_.unopposed_effort = 1;
  sketch_.large_field = weights.rehearsed_field;
  priced_.bonus = prices_of(priced_.bonus);
}

int Rehearser::lead_on(const Front& front, Position position) const {
  for (const Team team : kTeams) {
    position.walls[team] &= front.zone;
    position.territory[team] &= front.zone;
  }
  return lead(priced_, position, situation_.position.mover);
}

/// How much more the mover's unfinished plans count for there than the opponent's.
int Rehearser::promise_on(const Front& front, const Position& position,
                          const Shares& shares) const {
  const Team us = situation_.position.mover;
  const Team them = other(us);
  std::int64_t promise = 0;
  for (const int mason : front.masons) promise += shares[us][mason];
  for (int mason = 0; mason < position.mason_count; ++mason) {
    if (front.zone.contains(position.masons[them][mason])) promise -= shares[them][mason];
  }
  return static_cast<int>(promise * weights_.unfinished_plans / kWhole);
}

std::optional<PerFront> Rehearser::rehearse(const Decision& decision, std::uint64_t seed) const {
  Position position = situation_.position;
  play(situation_.field, position, decision.orders);
  const Situation scene{situation_.field, position, situation_.turn_limit};
  std::array<BotMemory, 2> memories;
  memories[situation_.position.mover] = decision.memory;
  Shares shares{};
  Position before = position;

  for (int turn = 0; turn < weights_.rehearsal_turns && position.turn < scene.turn_limit; ++turn) {
    const Team team = position.mover;
    const auto deliberation =
        std::make_unique<Deliberation>(scene, turn == 0 ? opponent_ : recall(memories[team], scene),
                                       turn_seed(scene, {.seed = seed}), sketch_, atlas_);
    Decision next = deliberation->decide(effort_);
    if (effort_.time_is_up()) return {};
    shares[team] = deliberation->known().plan.shares;
    memories[team] = std::move(next.memory);
    before = position;
    play(scene.field, position, next.orders);
  }

  PerFront outcomes{};
  std::ranges::transform(fronts_, outcomes.begin(), [&](const Front& front) {
    const int last_lead = lead_on(front, position);
    if (position.turn >= scene.turn_limit) return last_lead;
    // In a stand-off the lead swings with every turn, so the last two count alike.
    return (lead_on(front, before) + last_lead) / 2 + promise_on(front, position, shares);
  });
  return outcomes;
}

Verdict Rehearser::choose(std::span<const Candidate> candidates, int rehearsals,
                          Random& random) const {
  std::vector<Race> races;
  races.reserve(fronts_.size());
  for (const Front& front : fronts_) races.emplace_back(candidates, front);
  const auto decision_of = [&](auto pick) {
    return combine(candidates, fronts_, picks_of(races, pick), situation_);
  };
  const int widest = std::ranges::max_element(races, {}, &Race::size)->size();

  for (int left = rehearsals, heats = widest; heats > 1 && left >= heats;) {
    // One seed for all, so that luck far from where they differ tends to cancel.
    const std::uint64_t seed = random.next();
    for (Race& race : races) race.line_up(heats, random);
    for (int heat = 0; heat < heats; ++heat) {
      const std::optional outcomes =
          rehearse(decision_of([heat](const Race& race) { return race.candidate_in(heat); }), seed);
      if (!outcomes) return {decision_of(&Race::leader), rehearsals - left};
      for (std::size_t front = 0; front < races.size(); ++front)
        races[front].record(heat, (*outcomes)[front]);
    }
    left -= heats;
    // The last-placed drop out at an even rate, which leaves most rehearsals for the best two.
    heats = 2 + static_cast<int>(std::int64_t{widest - 1} * left / rehearsals);
    for (Race& race : races) race.end_round(heats);
  }
  return {decision_of(&Race::leader), rehearsals};
}

}  // namespace plyground::territory::champion
