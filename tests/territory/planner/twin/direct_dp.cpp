#include "tests/territory/planner/twin/direct_dp.h"

#include <limits>
#include <map>
#include <tuple>

#include "plyground/territory/planner/internal/cycles.h"
#include "plyground/territory/plans/arcs.h"

namespace plyground::test {
namespace {

using namespace territory;
using namespace territory::planner;

constexpr int kNone = std::numeric_limits<int>::min() / 4;

struct Edge {
  int to = 0;
  int turns = 0;
  bool builds = false;
  Cell target;
  int gain = 0;
};

struct DirectGraph {
  std::vector<Node> nodes;
  std::array<std::vector<std::vector<Edge>>, 2> edges;  // as they are, and with the arcs reversed
};

DirectGraph make_graph(const LoopProblem& problem) {
  DirectGraph graph;
  std::map<std::tuple<int, int, int>, int> ids;
  Bitboard cells;
  for (const Approach& approach : problem.approaches) cells |= approach.reach();
  cells.for_each([&](Cell cell) {
    for (int dy = -1; dy <= 2; ++dy) {
      for (int dx = -1; dx <= 2; ++dx) {
        const bool outermost = (dx == -1 || dx == 2) && (dy == -1 || dy == 2);
        if (outermost || cell.x + dx > kMaxSide || cell.y + dy > kMaxSide) continue;
        const Group group = problem.terminals.group({cell.x + dx, cell.y + dy});
        if (group >= 0 && ids.emplace(std::tuple(cell.x, cell.y, group), ids.size()).second) {
          graph.nodes.push_back({cell, group});
        }
      }
    }
  });
  for (auto& edges : graph.edges) edges.resize(ids.size());
  for (int id = 0; id < std::ssize(ids); ++id) {
    const auto [cell, group] = graph.nodes[id];
    for (const Direction direction : kAllDirections) {
      const Cell next = neighbour(cell, direction);
      const auto step = ids.find({next.x, next.y, group});
      if (const int turns = problem.costs.turns_to_step(next, direction);
          turns && step != ids.end()) {
        for (auto& edges : graph.edges) edges[id].push_back({step->second, turns, false, next});
      }
      const int turns = is_side(direction) ? problem.costs.turns_to_build(next) : 0;
      if (turns == 0) continue;
      for (const Arc& arc : wall_arcs(problem.gains, problem.terminals, next)) {
        if (problem.terminals.group(arc.from) != group) continue;
        const int to = ids.at({cell.x, cell.y, problem.terminals.group(arc.to)});
        graph.edges[0][id].push_back({to, turns, true, next, arc.gain});
        graph.edges[1][to].push_back({id, turns, true, next, arc.gain});
      }
    }
  }
  return graph;
}

int standing(const Gains& gains, int first_turn, int last_turn, Cell cell) {
  int sum = 0;
  for (int turn = first_turn; turn <= last_turn; ++turn) sum += gains.standing(turn, cell);
  return sum;
}

/// The best segment from one group to each group, in one of the two graphs.
std::vector<int> segments_from(const LoopProblem& problem, const DirectGraph& graph, int reversed,
                               int mason, int start, int horizon) {
  const Gains& gains = problem.gains;
  std::vector<int> ends(problem.terminals.group_count(), kNone);
  std::vector best(horizon + 1, std::vector<int>(graph.nodes.size(), kNone));
  for (int turn = 0; turn < horizon; ++turn) {
    for (int id = 0; id < std::ssize(graph.nodes); ++id) {
      const auto [cell, group] = graph.nodes[id];
      int here = best[turn][id];
      if (group == start) {
        const DpValue walked = problem.approaches[mason].gain(turn, cell);
        here = walked == kNoValue ? kNone : walked;
      }
      if (here == kNone) continue;
      for (const Edge& edge : graph.edges[reversed][id]) {
        const int done = turn + edge.turns;
        if (done > horizon || (edge.to == id && group != start)) continue;
        int gain = here + edge.gain + standing(gains, turn + 1, done - 1, cell);
        if (edge.builds) {
          gain += gains.standing(done, cell) + gains.building(done, edge.target);
          int& end = ends[graph.nodes[edge.to].group];
          end = std::max(end, gain + standing(gains, done + 1, horizon, cell));
        } else {
          gain += gains.stepping(done, edge.target);
        }
        best[done][edge.to] = std::max(best[done][edge.to], gain);
      }
    }
  }
  return ends;
}

struct Entry {
  int from;
  int to;
  int gain;
};

std::vector<Entry> g1(const LoopProblem& problem, const DirectGraph& graph, int mason,
                      int horizon) {
  const int groups = problem.terminals.group_count();
  std::vector<bool> in_reach(groups);
  for (const Node& node : graph.nodes) {
    if (problem.approaches[mason].reach().contains(node.cell)) in_reach[node.group] = true;
  }
  std::vector best(groups, std::vector<int>(groups, kNone));
  for (int start = 0; start < groups; ++start) {
    for (int reversed = 0; reversed < 2 && in_reach[start]; ++reversed) {
      const std::vector<int> ends = segments_from(problem, graph, reversed, mason, start, horizon);
      for (int end = 0; end < groups; ++end) {
        int& gain = reversed == 0 ? best[start][end] : best[end][start];
        gain = std::max(gain, ends[end]);
      }
    }
  }
  std::vector<Entry> entries;
  for (int from = 0; from < groups; ++from) {
    for (int to = 0; to < groups; ++to) {
      if (best[from][to] != kNone) entries.push_back({from, to, best[from][to]});
    }
  }
  return entries;
}

/// G2 for the loops that begin with `anchor`'s segment from `start`.
void g2(const std::vector<std::vector<Entry>>& tables, int groups, int anchor, int start,
        std::vector<int>& loops) {
  std::vector paths(1 << anchor, std::vector<int>(groups, kNone));
  bool can_start = false;
  for (const Entry& entry : tables[anchor]) {
    if (entry.from != start) continue;
    can_start = true;
    int& gain = entry.to == start ? loops[1 << anchor] : paths[0][entry.to];
    gain = std::max(gain, entry.gain);
  }
  for (int subset = 1; subset < std::ssize(paths) && can_start; ++subset) {
    for (int mason = 0; mason < anchor; ++mason) {
      if ((subset >> mason & 1) == 0) continue;
      const std::vector<int>& before = paths[subset - (1 << mason)];
      for (const auto [from, to, gain] : tables[mason]) {
        if (from == to || before[from] == kNone) continue;
        paths[subset][to] = std::max(paths[subset][to], before[from] + gain);
      }
    }
    loops[subset | 1 << anchor] = std::max(loops[subset | 1 << anchor], paths[subset][start]);
  }
}

}  // namespace

std::vector<int> direct_loop_gains(const LoopProblem& problem, int horizon) {
  const DirectGraph graph = make_graph(problem);
  const int groups = problem.terminals.group_count();
  std::vector<std::vector<Entry>> tables;
  std::vector<int> loops(1 << problem.mason_count());
  for (int mason = 0; mason < problem.mason_count(); ++mason) {
    tables.push_back(g1(problem, graph, mason, horizon));
    for (int start = 0; start < groups; ++start) g2(tables, groups, mason, start, loops);
  }
  return loops;
}

std::vector<int> fast_loop_gains(const LoopProblem& problem, int horizon, int threads) {
  std::vector<int> loops(1 << problem.mason_count());
  std::vector<Relaxation> relaxations(threads, Relaxation(problem));
  for (const Cycle& cycle : find_cycles(tabulate_segments(problem, horizon, relaxations),
                                        problem.terminals.group_count(), threads)) {
    loops[cycle.subset] = std::max<int>(loops[cycle.subset], cycle.gain);
  }
  return loops;
}

}  // namespace plyground::test
