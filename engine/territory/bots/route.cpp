#include "plyground/territory/bots/route.h"

#include <algorithm>
#include <climits>

namespace plyground::territory {
namespace {

/// A way to reach a stand is ranked by its turns, then by the sum of its jobs' finishing turns.
constexpr int kTurnShift = 16;

struct Way {
  int rank = INT_MAX;
  int previous = 0;  // which stand of the job before

  int turn() const { return rank >> kTurnShift; }
  void offer(int earlier_rank, int turns, int from) {
    const int offered = earlier_rank + (turns << kTurnShift) + (earlier_rank >> kTurnShift) + turns;
    if (offered < rank) *this = {offered, from};
  }
};

using Ways = std::array<Way, 4>;

int best_of(const Ways& ways) {
  return static_cast<int>(std::ranges::min_element(ways, {}, &Way::rank) - ways.begin());
}

Ways continue_from(const Ways& before, Spot done, const Job& job, int work, Walks& walks) {
  Ways ways;
  const auto set_out = [&](Spot start, int delay, int from) {
    const Walks::Turns& turns = walks.from(start);
    for (int to = 0; to < 4; ++to) {
      ways[to].offer(before[from].rank, delay + turns[walks.stands(job.spot)[to]] + work, from);
    }
  };
  for (int from = 0; from < 4; ++from) set_out(walks.stands(done)[from], 0, from);
  // The job just done may have opened a shorter way, through the wall that stood there.
  if (walks.walled().contains(cell_of(done))) set_out(done, 1, best_of(before));
  return ways;
}

/// The action that brings a mason nearest to a cell, of those that lead onto a `free` one.
Action step_toward(Cell goal, Cell mason, const Bitboard& free, Walks& walks) {
  Action best;
  // A step aside is better than waiting, as the mason in the way may be waiting too.
  std::pair least(walks.from(spot_of(mason))[spot_of(goal)] + 3, 0);
  for (const Direction way : kAllDirections) {
    const Cell next = neighbour(mason, way);
    const bool walled = walks.walled().contains(next);
    if (!free.contains(next) || (walled && !is_side(way))) continue;
    const int across = goal.x - next.x;
    const int down = goal.y - next.y;
    const std::pair cost((walled ? 2 : 1) + walks.from(spot_of(next))[spot_of(goal)],
                         across * across + down * down);
    if (cost >= least) continue;
    least = cost;
    best = {walled ? ActionType::kDemolish : ActionType::kMove, way};
  }
  return best;
}

}  // namespace

void Route::insert(int index, Job job) {
  std::copy_backward(slots.begin() + index, slots.begin() + size, slots.begin() + size + 1);
  slots[index] = job;
  ++size;
}

void Route::erase(int index) {
  std::copy(slots.begin() + index + 1, slots.begin() + size, slots.begin() + index);
  --size;
}

void schedule(Route& route, int mason, int horizon, Walks& walks, const Bitboard& opposing_walls) {
  std::array<Ways, Route::kCapacity> ways;
  for (int index = 0; index < route.size; ++index) {
    const Job& job = route.slots[index];
    const int work = labour(job, opposing_walls);
    if (index > 0) {
      ways[index] = continue_from(ways[index - 1], route.slots[index - 1].spot, job, work, walks);
    } else {
      const Walks::Turns& turns = walks.from_mason(mason);
      for (int to = 0; to < 4; ++to)
        ways[0][to].offer(0, turns[walks.stands(job.spot)[to]] + work, 0);
    }
    if (ways[index][best_of(ways[index])].turn() > horizon) route.size = index;
  }
  if (route.size == 0) return;

  int stand = best_of(ways[route.size - 1]);
  for (int index = route.size - 1; index >= 0; --index) {
    route.slots[index].turn = static_cast<std::uint8_t>(ways[index][stand].turn());
    route.first_stand = walks.stands(route.slots[index].spot)[stand];
    stand = ways[index][stand].previous;
  }
}

Decision follow(const Routes& routes, const Position& position, Walks& walks) {
  Decision decision;
  Bitboard free = (walks.open() | walks.walled()) - mason_cells(position, position.mover);
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Route& route = routes[mason];
    if (route.size == 0) continue;
    const Cell here = walks.mason(mason);
    const Cell target = cell_of(route.slots[0].spot);

    Intention& intention = decision.intentions[mason];
    intention = {.aim = route.slots[0].builds ? Aim::kBuild : Aim::kDemolish, .target = target};
    for (const Job& job : route.jobs().subspan(1)) intention.later.push_back(cell_of(job.spot));

    Action& action = decision.orders[mason];
    if (here == cell_of(route.first_stand)) {
      action = {position.has_wall(target) ? ActionType::kDemolish : ActionType::kBuild,
                direction_to(here, target)};
    } else {
      action = step_toward(cell_of(route.first_stand), here, free, walks);
      free.erase(neighbour(here, action.direction));
    }
  }
  return decision;
}

}  // namespace plyground::territory
