#include "plyground/territory/bots/champion/staffing.h"

#include <algorithm>
#include <climits>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {
namespace {

/// Moves an area's border off the cells that cannot be walled: outward, or else inward.
Bitboard wallable(Bitboard area, const Outlook& outlook) {
  const Bitboard barred = outlook.field.cells() - outlook.buildable - outlook.walls;
  area = grown(area, (area | barred) & outlook.enclosable);
  for (Bitboard leaks; !(leaks = border_of(area) & barred).empty();) area -= with_sides(leaks);
  return area;
}

constexpr int kFullHaste = 16;

/// The more `haste`, up to kFullHaste, the more it counts when jobs get done.
bool place(Plan& plan, Job job, int haste, const Outlook& outlook) {
  struct Slot {
    int mason = 0;
    int index = 0;
    int turn = 0;
    int delay = 0;
  } best;
  int least = INT_MAX;
  const Walks::Turns gaps = outlook.walks.between_jobs(job.spot);
  const int work = labour(job, outlook.opposing_walls);

  for (int mason = 0; mason < outlook.position.mason_count; ++mason) {
    const Route& route = plan.routes[mason];
    if (route.size == Route::kCapacity) continue;
    int turn = outlook.walks.to_first_job(mason)[job.spot] + work;
    if (turn > outlook.horizon) continue;
    for (int index = 0; index <= route.size; ++index) {
      int delay = turn - route.last_turn();
      int next_turn = 0;
      if (index < route.size) {
        const Job& next = route.slots[index];
        delay = turn + gaps[next.spot] + labour(next, outlook.opposing_walls) - next.turn;
        next_turn = next.turn + gaps[next.spot] + work;
      }
      delay = std::max(delay, work);
      const int cost = kFullHaste * delay + haste * (turn + delay * (route.size - index));
      if (cost < least && route.last_turn() + delay <= outlook.horizon) {
        least = cost;
        best = {mason, index, turn, delay};
      }
      turn = next_turn;
    }
  }
  if (least == INT_MAX) return false;

  // These turns are estimates for the next job to be placed by, until the route is scheduled.
  Route& route = plan.change(best.mason);
  for (Job& later : route.jobs().subspan(best.index)) later.turn += best.delay;
  job.turn = static_cast<std::uint8_t>(best.turn);
  route.insert(best.index, job);
  plan.jobs.insert(cell_of(job.spot));
  if (job.builds) plan.builds.insert(cell_of(job.spot));
  return true;
}

}  // namespace

bool place_all(Plan& plan, std::span<Job> jobs, const Outlook& outlook, Random& random) {
  schedule_changes(plan, outlook);
  random.shuffle(jobs);
  const int haste = random.between(1, kFullHaste);
  return std::ranges::all_of(jobs, [&](Job job) { return place(plan, job, haste, outlook); });
}

void schedule_changes(Plan& plan, const Outlook& outlook) {
  for (int mason = 0; mason < outlook.position.mason_count; ++mason) {
    if ((plan.changed >> mason & 1) == 0) continue;
    schedule(plan.routes[mason], mason, outlook.horizon, outlook.walks, outlook.opposing_walls);
  }
  plan.changed = 0;
}

void dismiss(Plan& plan, const Bitboard& cells) {
  if ((plan.jobs & cells).empty()) return;
  for (int mason = 0; mason < kMaxMasons; ++mason) {
    const Route& route = plan.routes[mason];
    for (int index = route.size - 1; index >= 0; --index) {
      if (cells.contains(cell_of(route.slots[index].spot))) plan.change(mason).erase(index);
    }
  }
  plan.jobs -= cells;
  plan.builds -= cells;
}

bool reshape(Plan& plan, Bitboard area, const Outlook& outlook, Random& random) {
  area = wallable(area, outlook);
  const Bitboard border = border_of(area) - outlook.walls;
  const Bitboard missing = border - plan.builds;
  dismiss(plan, (((with_sides(plan.inside) | area) & plan.builds) - border) | missing);

  std::array<Job, kMaxMasons * Route::kCapacity> jobs;
  if (missing.count() > std::ssize(jobs)) return false;
  int count = 0;
  missing.for_each([&](Cell cell) { jobs[count++] = {spot_of(cell)}; });
  return place_all(plan, std::span(jobs).first(count), outlook, random);
}

}  // namespace plyground::territory::champion
