#include "plyground/territory/bots/internal/champion/champion.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/bots/internal/champion/named_weights.h"
#include "plyground/territory/bots/internal/champion/tree_search.h"
#include "plyground/territory/bots/internal/champion/turn_search.h"

namespace plyground::territory {
namespace champion {
namespace {

/// Against a clock, an answer of this budget is made first, whatever the time.
constexpr int kFallbackBudget = 8;
/// Beyond the standard budget, each attempt is this many times the last, so that little is wasted.
constexpr int kGrowth = 4;

/// Plans gain little from more than this.
constexpr int kMostPlanning = 16 * kStandardBudget;

/// A tree gets at least this budget, as one large tree is worth more than several small ones.
constexpr int kBudgetPerTree = 2 * kStandardBudget;

/// On the heap, as WebAssembly's stack is small.
std::unique_ptr<TurnSearch> turn_search(const Situation& situation, SearchState state,
                                        const BotSettings& settings, const Weights& weights,
                                        DistanceCache& cache) {
  state.loops = loop_stakes(situation, weights, cache);
  const std::uint64_t seed = Random(turn_seed(situation, settings)).next();
  return std::make_unique<TurnSearch>(situation, state, seed, weights, cache);
}

Decision by_planning(const Situation& situation, const SearchState& previous,
                     const BotSettings& settings, const Weights& weights) {
  DistanceCache cache(situation.field);
  const auto attempt = [&](const BotSettings& effort) {
    return turn_search(situation, previous, settings, weights, cache)->decide(effort);
  };
  BotSettings effort{.budget = settings.out_of_time ? std::min(settings.budget, kFallbackBudget)
                                                    : settings.budget};
  Decision best = attempt(effort);
  // Each attempt starts afresh, so a clock that never runs out makes no difference.
  effort.out_of_time = settings.out_of_time;
  while (effort.budget < settings.budget && !effort.time_is_up()) {
    effort.budget = std::min(settings.budget, std::max(kStandardBudget, effort.budget * kGrowth));
    Decision decision = attempt(effort);
    if (!effort.time_is_up()) best = std::move(decision);
  }
  return best;
}

/// A larger field gets more, though not in proportion.
int simulations_for(const Field& field, int budget, const Weights& weights) {
  constexpr int kFixedCells = 500;
  const int cells = std::min(field.cells().count(), weights.large_field);
  return static_cast<int>(std::int64_t{weights.simulations} * budget * (kFixedCells + cells) /
                          (kFixedCells + weights.small_field) / kStandardBudget);
}

Advice advice_of(const TurnSearch& planner, const Orders& orders, const Position& position,
                 const Weights& weights, DistanceCache& cache) {
  Advice advice{.suggested = orders};
  for (const Team team : kTeams) {
    // Without a forecast this turn, the state's may be about some other position.
    if (team != position.mover && !planner.has_forecast()) continue;
    const JobPlan& plan = team == position.mover ? planner.state().plan : planner.state().forecast;
    advice.scripts[team] =
        script_of(plan.routes, position, team, weights.tree_turns / 2 + 1, cache);
  }
  return advice;
}

/// Plans and simulates by turns, each time for longer, so that both have had their share whenever
/// the clock runs out.
Decision by_tree_search(const Situation& situation, const SearchState& previous,
                        const BotSettings& settings, const Weights& weights) {
  const Position& position = situation.position;
  DistanceCache cache(situation.field);
  const auto planner = turn_search(situation, previous, settings, weights, cache);
  const int trees = std::max(1, std::min(settings.budget / kBudgetPerTree, settings.threads));
  TreeSearch tree(situation, weights, turn_seed(situation, settings),
                  simulations_for(situation.field, settings.budget, weights), trees);
  Decision decision;
  SearchState state;
  for (int spent = 0; spent < settings.budget;) {
    // No round is shorter than all those before it, whose plans it replaces. Only one thread plans,
    // so until the last round each tree gets as much as the plans have had.
    const int next = std::max(kStandardBudget, spent * kGrowth);
    const bool is_last = next >= kMostPlanning || 2 * next * trees > settings.budget;
    const int end = is_last ? settings.budget : next;
    Decision planned = planner->decide(
        {.budget = std::min(end, kMostPlanning) - spent, .out_of_time = settings.out_of_time});
    if (spent > 0 && settings.time_is_up()) break;
    const int share = (is_last ? end : end * trees) - spent * trees;
    if (!tree.grow(advice_of(*planner, planned.orders, position, weights, cache),
                   simulations_for(situation.field, share, weights), settings))
      break;
    decision = std::move(planned);
    state = planner->state();
    if (settings.time_is_up()) break;
    spent = end;
  }
  const Orders orders = tree.orders();

  const Decision plain = plain_decision(position, orders);
  for (int mason = 0; mason < position.mason_count; ++mason) {
    if (orders[mason] != decision.orders[mason])
      decision.intentions[mason] = plain.intentions[mason];
  }
  decision.orders = orders;
  decision.memory = serialise(state, situation, orders);
  return decision;
}

/// The lower levels only plan.
constexpr Weights level(int edits, int forecast_share, int horizon, int local_plies) {
  return {.edits_per_mason = edits,
          .unopposed_effort = 2,
          .forecast_share = forecast_share,
          .horizon = horizon,
          .local_plies = local_plies,
          .simulations = 0};
}

/// Its plans may be bold, as the simulations find out which of them the opponent can stop.
constexpr Weights kChampion{.edits_per_mason = 300,
                            .unopposed_effort = 4,
                            .temperature = 75,
                            .spare_turn = 70,
                            .calm_aversion = 550,
                            .raided_aversion = 800,
                            .castle_wall = 150,
                            .link = 24};
constexpr Weights kBeginner = level(8, 0, 4, 0);
constexpr Weights kCasual = level(20, 0, 6, 0);
constexpr Weights kStrong = level(120, 300, 12, 3);

}  // namespace

Decision decide(const Situation& situation, BotSettings settings, Weights weights) {
  set_weights(weights, settings.parameters);
  settings.budget = std::clamp(settings.budget, 1, kMaxBudget);
  const SearchState previous = deserialise(settings.memory, situation);
  return weights.simulations > 0 && is_opposed(situation, previous)
             ? by_tree_search(situation, previous, settings, weights)
             : by_planning(situation, previous, settings, weights);
}

}  // namespace champion

std::vector<Parameter> parameters_of(std::string_view bot) {
  if (bot == "beginner") return champion::named_weights(champion::kBeginner);
  if (bot == "casual") return champion::named_weights(champion::kCasual);
  if (bot == "strong") return champion::named_weights(champion::kStrong);
  if (bot == "champion") return champion::named_weights(champion::kChampion);
  return {};
}

Decision champion_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, champion::kChampion);
}

Decision beginner_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, champion::kBeginner);
}

Decision casual_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, champion::kCasual);
}

Decision strong_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, champion::kStrong);
}

Decision quick_champion_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings,
                          {.edits_per_mason = 240,
                           .unopposed_effort = 1,
                           .large_field = champion::Weights{}.small_field,
                           .forecast_share = 300,
                           .local_plies = 5,
                           .local_nodes = 4800,
                           .simulations = 0});
}

}  // namespace plyground::territory
