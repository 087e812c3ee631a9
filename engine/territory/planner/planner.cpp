#include "plyground/territory/planner/planner.h"

#include <algorithm>
#include <tuple>

#include "plyground/territory/planner/drafting.h"
#include "plyground/territory/planner/improve.h"
#include "plyground/territory/planner/parallel.h"
#include "plyground/territory/planner/proposals.h"

namespace plyground::territory {
namespace {

using planner::Draft;

/// The drafts are improved in heats: many for a short while, then the best for longer.
struct Heat {
  int drafts;
  int edits;  // for each draft, mason and turn, at full effort
};
constexpr std::array kHeats{Heat{6, 50}, Heat{2, 200}};

PlanOptions within_limits(PlanOptions options) {
  options.horizon = std::clamp(options.horizon, 0, kMaxHorizon);
  options.count = std::max(options.count, 1);
  options.threads = std::max(options.threads, 1);
  return options;
}

/// Sorts plans, and keeps the first `count` that close different areas.
void keep_different(std::vector<Plan>& plans, int count) {
  std::ranges::stable_sort(plans, {}, [](const Plan& plan) {
    return std::tuple(-plan.gain - plan.extra, plan.turns.size());
  });
  std::vector<Plan> kept;
  for (Plan& plan : plans) {
    const auto is_alike = [&](const Plan& other) {
      return planner::are_alike(plan.closed, other.closed);
    };
    if (std::ssize(kept) < count && std::ranges::none_of(kept, is_alike)) {
      kept.push_back(std::move(plan));
    }
  }
  plans = std::move(kept);
}

}  // namespace

std::vector<Plan> find_plans(const Field& field, const Position& position,
                             const PlanOptions& options) {
  const PlanOptions limited = within_limits(options);
  if (limited.horizon == 0 || position.mason_count == 0) return {Plan{.team = position.mover}};

  const planner::Site site(field, position, limited.extras, limited.horizon);
  std::vector<Draft> drafts = planner::make_drafts(site, limited);
  std::vector<Plan> plans;
  Random seeds(0);
  for (const Heat& heat : kHeats) {
    for (const Draft& draft : drafts) plans.push_back(play_out(draft));
    planner::keep_best(drafts, heat.drafts);
    const int edits = heat.edits * site.mason_count() * site.horizon * limited.effort / kFullEffort;
    const std::uint64_t seed = seeds.next();
    planner::run_tasks(static_cast<int>(drafts.size()), limited.threads, [&](int index, int) {
      Random random(seed + index);
      improve(drafts[index], edits, random);
    });
  }
  for (const Draft& draft : drafts) plans.push_back(play_out(draft));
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
  const planner::Survey survey(field, position, limited.extras, planner::first_starts(position),
                               limited.horizon);
  const std::vector<int> no_fallback(position.mason_count);
  std::vector<Loop> loops;
  for (Loop& loop : planner::propose_loops(survey, limited.horizon, no_fallback,
                                           limited.count + position.mason_count, limited.threads)
                        .loops) {
    const auto is_same = [walls = planner::walls_of(loop)](const Loop& other) {
      return planner::walls_of(other) == walls;
    };
    if (std::ssize(loops) < limited.count && std::ranges::none_of(loops, is_same)) {
      loops.push_back(std::move(loop));
    }
  }
  return loops;
}

}  // namespace plyground::territory
