#include "plyground/territory/bots/internal/champion/script.h"

#include "plyground/territory/rules.h"

namespace plyground::territory::champion {

Script script_of(Routes routes, Position position, Team team, int turns, DistanceCache& cache) {
  Script script;
  for (int turn = 0; turn < turns; ++turn) {
    position.mover = team;
    const TeamDistances distances(cache, position, team);
    for (int mason = 0; mason < position.mason_count; ++mason) {
      JobRoute& route = routes[mason];
      for (int index = route.size - 1; index >= 0; --index) {
        const WallJob& job = route.slots[index];
        const Cell cell = to_cell(job.target);
        if (job.builds ? position.walls[team].contains(cell) : !position.has_wall(cell))
          route.erase(index);
      }
      schedule(route, mason, turns - turn, distances, position.walls[other(team)]);
    }
    const Orders orders = follow(routes, position, distances).orders;
    if (orders == Orders{}) break;
    for (int mason = 0; mason < position.mason_count; ++mason) {
      if (orders[mason] != Action{})
        script[mason].push_back({position.masons[team][mason], orders[mason]});
    }
    play(cache.field(), position, orders);
  }
  return script;
}

}  // namespace plyground::territory::champion
