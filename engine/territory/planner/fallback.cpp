#include "plyground/territory/planner/fallback.h"

#include <optional>

#include "plyground/territory/planner/router.h"

namespace plyground::territory::planner {
namespace {

std::optional<Cell> best_paid_wall(const Site& site, const Bitboard& free, Start start) {
  std::optional<Cell> best;
  std::int64_t best_gain = 0;
  std::int64_t best_turns = 1;
  const int spare = site.horizon - start.turn;
  for (int y = start.cell.y - spare; y <= start.cell.y + spare; ++y) {
    for (int x = start.cell.x - spare; x <= start.cell.x + spare; ++x) {
      const Cell wall{x, y};
      if (!free.contains(wall)) continue;
      // Most walls lose even if he could walk to them as the crow flies.
      const int least = std::max({std::abs(x - start.cell.x), std::abs(y - start.cell.y), 1});
      if (!site.gains.timed() && site.gains.wall(wall) * best_turns <= best_gain * least) continue;
      int walk = Distances::kFar;
      for (const Direction side : kSideDirections) {
        walk = std::min<int>(walk, site.distances.to(neighbour(wall, side))[start.cell]);
      }
      const int turns = walk + site.ground.turns_to_build(wall);
      if (turns > spare) continue;
      const int gain = site.gains.wall(wall) + site.gains.building(start.turn + turns, wall);
      if (gain * best_turns <= best_gain * turns) continue;
      best = wall;
      best_gain = gain;
      best_turns = turns;
    }
  }
  return best;
}

}  // namespace

int fall_back(Draft& draft, int mason, Random& random) {
  Schedule& schedule = draft.schedule;
  const Site& site = schedule.site();
  // A wall inside a ring would cost a cell of territory.
  Bitboard free = site.ground.buildable - draft.appraisal.enclosed() - schedule.walls()[0];
  int gain = 0;
  for (int attempt = 0; attempt < site.horizon; ++attempt) {
    const Route former = schedule.route(mason);
    const int turn = former.busy_turns();
    const std::optional<Cell> wall = best_paid_wall(site, free, {former.cells[turn], turn});
    if (!wall) break;
    free.erase(*wall);

    Jobs jobs;
    jobs.add({ActionType::kBuild, *wall});
    schedule.rewind(mason, turn);
    if (route_jobs(schedule, mason, jobs, random)) {
      const Appraisal appraisal = draft.appraisal.after(schedule);
      if (appraisal.points() > draft.appraisal.points()) {
        gain += site.gains.wall(*wall);
        draft.appraisal = appraisal;
        continue;
      }
    }
    schedule.rewind(mason, 0);
    schedule.restore(mason, former);
  }
  return gain;
}

}  // namespace plyground::territory::planner
