#include "plyground/territory/planner/internal/solution.h"

#include <numeric>

#include "plyground/territory/planner/internal/router.h"
#include "plyground/territory/score.h"

namespace plyground::territory::planner {
namespace {

constexpr int kRoutingAttempts = 3;

void add_walls(JobList& jobs, const Segment& segment) {
  const bool backwards = segment.walls.front().turn > segment.walls.back().turn;
  for (std::size_t index = 0; index < segment.walls.size(); ++index) {
    const LoopWall& wall = segment.walls[backwards ? segment.walls.size() - 1 - index : index];
    jobs.add({ActionType::kBuild, wall.cell});
  }
}

bool route_team(Schedule& schedule, const TeamJobs& jobs, Random& random) {
  std::array<int, kMaxMasons> numbers{};
  const auto order = std::span(numbers).first(schedule.context().mason_count());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  for (const int mason : order) schedule.rewind(mason, 0);
  for (const bool idle : {false, true}) {
    for (const int mason : order) {
      if (jobs[mason].empty() != idle) continue;
      if (!route_jobs(schedule, mason, jobs[mason], random)) return false;
    }
  }
  return true;
}

}  // namespace

TeamSolution with_loops(const TeamSolution& solution, std::span<const Loop> loops, Random& random) {
  TeamJobs jobs = jobs_of(solution.schedule);
  for (const Loop& loop : loops) {
    for (const Segment& segment : loop.segments) add_walls(jobs[segment.mason], segment);
  }

  TeamSolution best = solution;
  Schedule schedule = solution.schedule;
  for (int attempt = 0; attempt < kRoutingAttempts; ++attempt) {
    if (!route_team(schedule, jobs, random)) continue;
    const Evaluation evaluation = best.evaluation.after(schedule);
    if (evaluation.points() <= best.evaluation.points()) continue;
    best.schedule = schedule;
    best.evaluation = evaluation;
  }
  if (best.evaluation.points() > solution.evaluation.points()) {
    best.loops.insert(best.loops.end(), loops.begin(), loops.end());
  }
  return best;
}

Plan play_out(const TeamSolution& solution) {
  const PlanContext& context = solution.schedule.context();
  const Position& before = context.position;
  const Team us = before.mover;
  Plan plan{.team = us, .extra = solution.schedule.timed_gain(), .loops = solution.loops};

  for (int mason = 0; mason < context.mason_count(); ++mason) {
    const Path& path = solution.schedule.path(mason);
    for (int turn = 0; turn < path.busy_turns(); ++turn) {
      if (turn == std::ssize(plan.turns)) plan.turns.emplace_back();
      const auto [type, cell] = path.steps[turn];
      plan.turns[turn][mason] = {type, direction_to(path.cells[turn], cell)};
    }
  }
  const Position after = play_unopposed(context.field, before, us, plan.turns);
  plan.gain = lead(context.field, after, us) - lead(context.field, before, us);
  plan.built = after.walls[us] - before.walls[us];
  for (const Team team : kTeams) plan.demolished |= before.walls[team] - after.walls[team];
  plan.closed = after.enclosed[us] - before.enclosed[us];
  plan.closed.for_each([&](Cell cell) { plan.extra += context.gains.painted(cell); });
  return plan;
}

}  // namespace plyground::territory::planner
