#include "plyground/territory/planner/planner.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "plyground/territory/planner/internal/construction.h"
#include "plyground/territory/planner/internal/crossover.h"
#include "plyground/territory/planner/internal/improvement.h"
#include "plyground/territory/planner/internal/proposals.h"
#include "plyground/territory/search/parallel.h"

namespace plyground::territory {
namespace {

using planner::TeamSolution;

/// The solutions are improved in rounds: many for a short while, then the best for longer,
/// for as long as that gains.
struct AnnealingRound {
  int solutions;
  int edits;                 // for each solution, mason and turn, at full effort
  int size_needing_no_gain;  // with more masons × turns, it runs only if the last round gained
};
constexpr int kAnySize = kMaxMasons * kMaxHorizon;
constexpr int kLeastSize = 10;  // smaller plans would get too few edits to find a rare one
constexpr auto kRounds = std::to_array<AnnealingRound>({{8, 15, kAnySize},
                                                        {5, 40, kAnySize},
                                                        {4, 150, kAnySize / 2},
                                                        {3, 200, kAnySize / 2},
                                                        {2, 200, 0},
                                                        {2, 200, 0}});

int most_points(const std::vector<TeamSolution>& solutions) {
  int most = 0;
  for (const TeamSolution& each : solutions) most = std::max(most, each.evaluation.points());
  return most;
}

PlanOptions within_limits(PlanOptions options) {
  options.horizon = std::clamp(options.horizon, 0, kMaxHorizon);
  options.count = std::max(options.count, 1);
  options.threads = std::max(options.threads, 1);
  return options;
}

template <typename Item>
void keep_first_unlike(std::vector<Item>& items, int count, auto alike) {
  std::vector<Item> kept;
  for (Item& item : items) {
    if (std::ssize(kept) == count) break;
    if (std::ranges::none_of(kept, std::bind_front(alike, std::cref(item))))
      kept.push_back(std::move(item));
  }
  items = std::move(kept);
}

/// Sorts plans, and keeps the first `count` that close different areas.
void keep_different(std::vector<Plan>& plans, int count) {
  std::ranges::stable_sort(plans, {}, [](const Plan& plan) {
    return std::tuple(-plan.gain - plan.extra, plan.turns.size());
  });
  keep_first_unlike(plans, count, [](const Plan& a, const Plan& b) {
    return planner::are_alike(a.closed, b.closed);
  });
}

}  // namespace

std::vector<Plan> find_plans(const Field& field, const Position& position,
                             const PlanOptions& options) {
  const PlanOptions limited = within_limits(options);
  if (limited.horizon == 0 || position.mason_count == 0) return {Plan{.team = position.mover}};

  const planner::PlanContext context(field, position, limited.extras, limited.horizon);
  std::vector<TeamSolution> solutions = planner::construct_solutions(context, limited);
  std::vector<Plan> plans;
  Random seeds(0);
  const int size = std::max(context.mason_count() * context.horizon, kLeastSize);
  int points = 0;
  for (const AnnealingRound& round : kRounds) {
    const int before = std::exchange(points, most_points(solutions));
    if (size > round.size_needing_no_gain && points == before) break;
    for (const TeamSolution& solution : solutions) plans.push_back(play_out(solution));
    planner::keep_best(solutions, round.solutions);
    const int edits = round.edits * size * limited.effort / kFullEffort;
    const std::uint64_t seed = seeds.next();
    run_tasks(static_cast<int>(solutions.size()), limited.threads, [&](int index, int) {
      Random random(seed + index);
      improve(solutions[index], edits, random);
    });
    if (edits > 0) planner::cross_over(solutions, seeds);
  }
  for (const TeamSolution& solution : solutions) plans.push_back(play_out(solution));
  keep_different(plans, limited.count);
  return plans;
}

Plan best_plan(const Field& field, const Position& position, const PlanOptions& options) {
  return find_plans(field, position, options).front();
}

void deepen_plans(const Field& field, const Position& position, const PlanOptions& options,
                  const std::function<bool(int, const std::vector<Plan>&)>& report) {
  PlanOptions step = within_limits(options);
  const int last = step.horizon;
  std::vector<Plan> plans;
  for (step.horizon = 1; step.horizon <= last; ++step.horizon) {
    // What f2 pays a mason for standing still grows with the horizon, so those plans do not carry.
    const auto is_standing = [](const ExtraGain& extra) { return extra.kind == GainKind::kStand; };
    if (std::ranges::any_of(step.extras, is_standing)) plans.clear();
    std::ranges::move(find_plans(field, position, step), std::back_inserter(plans));
    keep_different(plans, step.count);
    if (!report(step.horizon, plans)) return;
  }
}

std::vector<Loop> find_loops(const Field& field, const Position& position,
                             const PlanOptions& options) {
  const PlanOptions limited = within_limits(options);
  if (limited.horizon == 0) return {};
  const planner::LoopProblem problem(field, position, limited.extras,
                                     planner::first_starts(position), limited.horizon);
  const std::vector<int> no_fallback(position.mason_count);
  std::vector<Loop> loops =
      planner::LoopProposer(problem, limited.threads)
          .propose(limited.horizon, no_fallback, limited.count + position.mason_count)
          .loops;
  keep_first_unlike(loops, limited.count, [](const Loop& a, const Loop& b) {
    return planner::walls_of(a) == planner::walls_of(b);
  });
  return loops;
}

}  // namespace plyground::territory
