#include "plyground/territory/planner/proposals.h"

#include <bit>
#include <numeric>
#include <tuple>

#include "plyground/territory/planner/split.h"
#include "plyground/territory/planner/trace.h"

namespace plyground::territory::planner {
namespace {

/// The order in which circuits are worth tracing. An estimate can be far too high, and then so are
/// those of all its variants, so the sizes of crew take turns, and within each size the crews do.
std::vector<int> by_promise(std::span<const Circuit> circuits) {
  std::array<int, 1 << kMaxMasons> seen_of_crew{};
  std::array<int, kMaxMasons + 1> seen_of_size{};
  std::vector<std::tuple<int, int, int>> ranks;
  for (int index = 0; index < std::ssize(circuits); ++index) {
    const Crew crew = circuits[index].crew;
    const int repeats = seen_of_crew[crew]++;
    // Every mason's own best loop comes in the first round, as any of them may be left over.
    const int size = std::popcount(crew);
    ranks.emplace_back(repeats, repeats == 0 && size > 1 ? seen_of_size[size]++ : 0, index);
  }
  std::ranges::sort(ranks);
  std::vector<int> order;
  order.reserve(ranks.size());
  for (const auto& rank : ranks) order.push_back(std::get<2>(rank));
  return order;
}

}  // namespace

Proposals propose_loops(const Survey& survey, int horizon, std::span<const int> fallback_points,
                        int count, int threads) {
  const std::vector<Circuit> circuits = find_circuits(tabulate_stretches(survey, horizon, threads),
                                                      survey.terminals.group_count(), threads);
  std::vector<int> fallback_gains;
  for (const int points : fallback_points) fallback_gains.push_back(points / survey.gains.unit());

  Proposals proposals;
  Tracer tracer(survey, horizon);
  for (const int index : split_team(circuits, fallback_gains).circuits) {
    proposals.split.push_back(tracer.trace(circuits[index]));
  }
  proposals.loops = proposals.split;
  for (const int index : by_promise(circuits)) {
    if (count-- <= 0) break;
    Loop loop = tracer.trace(circuits[index]);
    if (std::ranges::find(proposals.loops, loop) == proposals.loops.end()) {
      proposals.loops.push_back(std::move(loop));
    }
  }
  std::ranges::stable_sort(proposals.loops, std::greater{}, &Loop::estimate);
  return proposals;
}

Bitboard walls_of(const Loop& loop) {
  Bitboard walls;
  for (const Stretch& stretch : loop.stretches) {
    for (const LoopWall& wall : stretch.walls) walls.insert(wall.cell);
  }
  return walls;
}

}  // namespace plyground::territory::planner
