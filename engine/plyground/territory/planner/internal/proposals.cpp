#include "plyground/territory/planner/internal/proposals.h"

#include <bit>
#include <numeric>
#include <tuple>

#include "plyground/territory/planner/internal/backtrace.h"
#include "plyground/territory/planner/internal/cycles.h"

namespace plyground::territory::planner {
namespace {

/// The order in which cycles are worth tracing. An estimate can be far too high, and then so are
/// those of all its variants, so the sizes take turns, and within each the subsets of masons do.
std::vector<int> by_promise(std::span<const Cycle> cycles) {
  std::array<int, 1 << kMaxMasons> seen_of_subset{};
  std::array<int, kMaxMasons + 1> seen_of_size{};
  std::vector<std::tuple<int, int, int>> ranks;
  for (int index = 0; index < std::ssize(cycles); ++index) {
    const MasonSet subset = cycles[index].subset;
    const int repeats = seen_of_subset[subset]++;
    // Every mason's own best loop comes in the first round, as any of them may be left over.
    const int size = std::popcount(subset);
    ranks.emplace_back(repeats, repeats == 0 && size > 1 ? seen_of_size[size]++ : 0, index);
  }
  std::ranges::sort(ranks);
  std::vector<int> order;
  order.reserve(ranks.size());
  for (const auto& rank : ranks) order.push_back(std::get<2>(rank));
  return order;
}

}  // namespace

Proposals LoopProposer::propose(int horizon, std::span<const int> fallback_points, int count) {
  const std::vector<Cycle> cycles = find_cycles(tabulate_segments(problem_, horizon, relaxations_),
                                                problem_.terminals.group_count(), threads_);
  std::vector<int> fallback_gains;
  for (const int points : fallback_points) fallback_gains.push_back(points / problem_.gains.unit());

  Proposals proposals;
  Backtracer backtracer(problem_, horizon, relaxations_.front());
  for (const int index : split_team(cycles, fallback_gains).cycles) {
    proposals.split.push_back(backtracer.trace(cycles[index]));
  }
  proposals.loops = proposals.split;
  for (const int index : by_promise(cycles)) {
    if (count-- <= 0) break;
    Loop loop = backtracer.trace(cycles[index]);
    if (std::ranges::find(proposals.loops, loop) == proposals.loops.end()) {
      proposals.loops.push_back(std::move(loop));
    }
  }
  std::ranges::stable_sort(proposals.loops, std::greater{}, &Loop::estimate);
  return proposals;
}

Bitboard walls_of(const Loop& loop) {
  Bitboard walls;
  for (const Segment& segment : loop.segments) {
    for (const LoopWall& wall : segment.walls) walls.insert(wall.cell);
  }
  return walls;
}

}  // namespace plyground::territory::planner
