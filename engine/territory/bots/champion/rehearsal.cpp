#include "plyground/territory/bots/champion/rehearsal.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/champion/deliberation.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::territory::champion {

Rehearser::Rehearser(const Situation& situation, const Recollection& known, const Weights& weights,
                     Atlas& atlas, const std::function<bool()>& out_of_time)
    : situation_(situation),
      weights_(weights),
      atlas_(atlas),
      effort_{.budget = weights.sketch_budget, .out_of_time = out_of_time},
      sketch_(weights),
      priced_(situation.field),
      opponent_{.plan = known.forecast,
                .forecast = known.plan,
                .contested = known.contested,
                .raiding = known.raiding} {
  sketch_.horizon = weights.sketch_horizon;
  sketch_.forecast_share = weights.sketch_forecast_share;
  sketch_.duel_plies = weights.sketch_duel_plies;
  sketch_.unopposed_effort = 1;
  sketch_.large_field = weights.rehearsed_field;
  priced_.bonus = prices_of(priced_.bonus);
}

std::optional<int> Rehearser::rehearse(const Decision& decision, std::uint64_t seed) const {
  const Team us = situation_.position.mover;
  Position position = situation_.position;
  play(situation_.field, position, decision.orders);
  const Situation scene{situation_.field, position, situation_.turn_limit};
  std::array<BotMemory, 2> memories;
  memories[us] = decision.memory;
  std::array<int, 2> plan_values{};
  int lead_before = 0;

  for (int turn = 0; turn < weights_.rehearsal_turns && position.turn < scene.turn_limit; ++turn) {
    const Team team = position.mover;
    const auto deliberation =
        std::make_unique<Deliberation>(scene, turn == 0 ? opponent_ : recall(memories[team], scene),
                                       turn_seed(scene, {.seed = seed}), sketch_, atlas_);
    Decision next = deliberation->decide(effort_);
    if (effort_.time_is_up()) return {};
    plan_values[team] = deliberation->known().plan.value;
    memories[team] = std::move(next.memory);
    lead_before = lead(priced_, position, us);
    play(scene.field, position, next.orders);
  }

  const int last_lead = lead(priced_, position, us);
  if (position.turn >= scene.turn_limit) return last_lead;
  const int promise = plan_values[us] - plan_values[other(us)];
  // In a stand-off the lead swings with every turn, so the last two count alike.
  return (lead_before + last_lead) / 2 +
         static_cast<int>(std::int64_t{promise} * weights_.unfinished_plans / kWhole);
}

Verdict Rehearser::choose(std::span<const Decision> candidates, int rehearsals,
                          Random& random) const {
  struct Runner {
    std::size_t index = 0;
    std::int64_t total = 0;
  };
  std::vector<Runner> runners{
      {.total = std::int64_t{weights_.first_thought} * situation_.position.mason_count}};
  while (runners.size() < candidates.size()) runners.push_back({.index = runners.size()});

  for (std::int64_t left = rehearsals; runners.size() > 1 && left >= std::ssize(runners);) {
    // One seed for all, so that luck far from where they differ tends to cancel.
    const std::uint64_t seed = random.next();
    for (Runner& runner : runners) {
      const std::optional outcome = rehearse(candidates[runner.index], seed);
      if (!outcome) return {candidates[runners.front().index], static_cast<int>(rehearsals - left)};
      runner.total += *outcome;
    }
    left -= std::ssize(runners);
    // The last-placed drop out at an even rate, which leaves most rehearsals for the best two.
    std::ranges::stable_sort(runners, std::greater(), &Runner::total);
    const std::int64_t places = 2 + (std::ssize(candidates) - 1) * left / rehearsals;
    if (places < std::ssize(runners)) runners.resize(places);
  }
  return {candidates[runners.front().index], rehearsals};
}

}  // namespace plyground::territory::champion
