#include "plyground/territory/planner/draft.h"

#include <numeric>

#include "plyground/territory/planner/router.h"
#include "plyground/territory/score.h"

namespace plyground::territory::planner {
namespace {

constexpr int kRoutingAttempts = 3;

using TeamJobs = std::array<Jobs, kMaxMasons>;

void add_walls(Jobs& jobs, const Stretch& stretch) {
  const bool backwards = stretch.walls.front().turn > stretch.walls.back().turn;
  for (std::size_t index = 0; index < stretch.walls.size(); ++index) {
    const LoopWall& wall = stretch.walls[backwards ? stretch.walls.size() - 1 - index : index];
    jobs.add({ActionType::kBuild, wall.cell});
  }
}

bool route_team(Schedule& schedule, const TeamJobs& jobs, Random& random) {
  std::array<int, kMaxMasons> numbers{};
  const auto order = std::span(numbers).first(schedule.site().mason_count());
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

Draft with_loops(const Draft& draft, std::span<const Loop> loops, Random& random) {
  const Site& site = draft.schedule.site();
  TeamJobs jobs;
  for (int mason = 0; mason < site.mason_count(); ++mason) {
    jobs[mason] = Jobs(draft.schedule.route(mason), site.gains);
  }
  for (const Loop& loop : loops) {
    for (const Stretch& stretch : loop.stretches) add_walls(jobs[stretch.mason], stretch);
  }

  Draft best = draft;
  Schedule schedule = draft.schedule;
  for (int attempt = 0; attempt < kRoutingAttempts; ++attempt) {
    if (!route_team(schedule, jobs, random)) continue;
    const Appraisal appraisal = best.appraisal.after(schedule);
    if (appraisal.points() <= best.appraisal.points()) continue;
    best.schedule = schedule;
    best.appraisal = appraisal;
  }
  if (best.appraisal.points() > draft.appraisal.points()) {
    best.loops.insert(best.loops.end(), loops.begin(), loops.end());
  }
  return best;
}

Plan play_out(const Draft& draft) {
  const Site& site = draft.schedule.site();
  const Position& before = site.position;
  const Team us = before.mover;
  Plan plan{.team = us, .extra = draft.schedule.timed_gain(), .loops = draft.loops};

  for (int mason = 0; mason < site.mason_count(); ++mason) {
    const Route& route = draft.schedule.route(mason);
    for (int turn = 0; turn < route.busy_turns(); ++turn) {
      if (turn == std::ssize(plan.turns)) plan.turns.emplace_back();
      const auto [type, cell] = route.steps[turn];
      plan.turns[turn][mason] = {type, direction_to(route.cells[turn], cell)};
    }
  }
  const Position after = play_unopposed(site.field, before, us, plan.turns);
  plan.gain = lead(site.field, after, us) - lead(site.field, before, us);
  plan.built = after.walls[us] - before.walls[us];
  for (const Team team : kTeams) plan.demolished |= before.walls[team] - after.walls[team];
  plan.closed = after.enclosed[us] - before.enclosed[us];
  plan.closed.for_each([&](Cell cell) { plan.extra += site.gains.painted(cell); });
  return plan;
}

}  // namespace plyground::territory::planner
