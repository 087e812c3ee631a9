#include "plyground/territory/bots/route.h"

#include <algorithm>
#include <climits>

namespace plyground::territory {
namespace {

/// A way to reach a stand is one number, so that the best is the least. From the highest bits down,
/// it holds its turns, the sum of its jobs' finishing turns, and its stand for the job before.
using Way = int;
using Ways = std::array<Way, 4>;

constexpr int kSumShift = 2;
constexpr int kTurnShift = 18;
constexpr Way kPreviousBits = (1 << kSumShift) - 1;
constexpr Way kOneTurn = (1 << kTurnShift) + (1 << kSumShift);

int turn_of(Way way) { return way >> kTurnShift; }

/// What a way on from a stand comes to before it takes any turns.
Way leaving(const Ways& ways, int stand) {
  return (ways[stand] & ~kPreviousBits) + (turn_of(ways[stand]) << kSumShift) + stand;
}

int best_of(const Ways& ways) {
  Way least = INT_MAX;
  for (int stand = 0; stand < 4; ++stand)
    least = std::min(least, (ways[stand] & ~kPreviousBits) + stand);
  return least & kPreviousBits;
}

Ways walk_on(Way start, Walks::Turns turns, const std::array<Spot, 4>& stands) {
  Ways ways;
  for (int to = 0; to < 4; ++to) ways[to] = start + turns[stands[to]] * kOneTurn;
  return ways;
}

Ways continue_from(const Ways& before, Spot done, Spot next, Way work, const Walks& walks) {
  const std::array stands = walks.stands(next);
  const std::array starts = walks.stands(done);
  Ways ways{INT_MAX, INT_MAX, INT_MAX, INT_MAX};
  for (int from = 0; from < 4; ++from) {
    const Ways offered = walk_on(leaving(before, from) + work, walks.from(starts[from]), stands);
    for (int to = 0; to < 4; ++to) ways[to] = std::min(ways[to], offered[to]);
  }
  // The job just done may have opened a shorter way, through the wall that stood there.
  if (walks.walled().contains(cell_of(done))) {
    const Ways through =
        walk_on(leaving(before, best_of(before)) + kOneTurn + work, walks.from(done), stands);
    for (int to = 0; to < 4; ++to) {
      if ((through[to] | kPreviousBits) < ways[to]) ways[to] = through[to];
    }
  }
  return ways;
}

/// The action that brings a mason nearest to a cell, of those that lead onto a `free` one.
Action step_toward(Cell goal, Cell mason, const Bitboard& free, const Walks& walks) {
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

void schedule(Route& route, int mason, int horizon, const Walks& walks,
              const Bitboard& opposing_walls) {
  std::array<Ways, Route::kCapacity> ways;
  for (int index = 0; index < route.size; ++index) {
    const Job& job = route.slots[index];
    const Way work = labour(job, opposing_walls) * kOneTurn;
    ways[index] = index > 0 ? continue_from(ways[index - 1], route.slots[index - 1].spot, job.spot,
                                            work, walks)
                            : walk_on(work, walks.from_mason(mason), walks.stands(job.spot));
    if (turn_of(std::ranges::min(ways[index])) > horizon) route.size = index;
  }
  if (route.size == 0) return;

  int stand = best_of(ways[route.size - 1]);
  for (int index = route.size - 1; index >= 0; --index) {
    route.slots[index].turn = static_cast<std::uint8_t>(turn_of(ways[index][stand]));
    route.first_stand = walks.stands(route.slots[index].spot)[stand];
    stand = ways[index][stand] & kPreviousBits;
  }
}

Decision follow(const Routes& routes, const Position& position, const Walks& walks) {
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
