#include "plyground/territory/planner/internal/graph.h"

#include <bit>
#include <cassert>
#include <numeric>
#include <utility>

#include "plyground/territory/plans/arcs.h"

namespace plyground::territory::planner {

Graph::Graph(const ActionCosts& costs, const Gains& gains, const Terminals& terminals,
             const Bitboard& cells) {
  cells.for_each([&](Cell cell) { add_nodes(terminals, cell); });
  closes_ring_.resize(nodes_.size());
  steps_.reserve(nodes_.size() * kAllDirections.size());
  builds_.reserve(cells.count() * kSideDirections.size() * kArcsPerWall);
  cells.for_each([&](Cell cell) {
    add_steps(costs, cell);
    add_builds(costs, gains, terminals, cell);
  });
  list_members(terminals.group_count());
}

NodeId Graph::find(Cell cell, Group group) const {
  const auto [begin, end] = ranges_[cell];
  NodeId id = begin;
  while (id < end && nodes_[id].group != group) ++id;
  return id;
}

void Graph::add_nodes(const Terminals& terminals, Cell cell) {
  NodeRange& range = ranges_[cell];
  range.begin = range.end = static_cast<NodeId>(nodes_.size());
  // The twelve nearby terminals are the corners of the four cells that he can build on.
  for (const Direction side : kSideDirections) {
    for (const Terminal corner : corners_of(neighbour(cell, side))) {
      if (corner.x > kMaxSide || corner.y > kMaxSide) continue;
      const Group group = terminals.group(corner);
      if (group < 0 || find(cell, group) < range.end) continue;
      nodes_.push_back({cell, group});
      ++range.end;
    }
  }
}

void Graph::add_steps(const ActionCosts& costs, Cell cell) {
  // Listed once for all the cell's nodes.
  std::array<std::pair<Cell, int>, kAllDirections.size()> moves;
  int count = 0;
  for (const Direction direction : kAllDirections) {
    const Cell next = neighbour(cell, direction);
    const int turns = costs.turns_to_step(next, direction);
    if (turns > 0) moves[count++] = {next, turns};
  }
  for (NodeId id = ranges_[cell].begin; id < ranges_[cell].end; ++id) {
    for (const auto& [next, turns] : std::span(moves).first(count)) {
      const NodeId to = find(next, nodes_[id].group);
      if (to < ranges_[next].end) steps_.push_back({to, static_cast<std::uint8_t>(turns)});
    }
    first_step_.push_back(static_cast<int>(steps_.size()));
  }
}

void Graph::add_builds(const ActionCosts& costs, const Gains& gains, const Terminals& terminals,
                       Cell cell) {
  // The best wall between each two of the cell's nodes, for each side.
  constexpr int kMaxNodes = 12;
  struct Walls {
    std::array<unsigned, kMaxNodes> targets{};  // a bit for each node with a gain in the row
    std::array<std::array<DpValue, kMaxNodes>, kMaxNodes> gains;
  };
  std::array<Walls, kSideDirections.size()> best;
  const auto [begin, end] = ranges_[cell];
  assert(end - begin <= kMaxNodes);
  for (std::size_t side = 0; side < best.size(); ++side) {
    const Cell wall = neighbour(cell, kSideDirections[side]);
    if (!costs.buildable.contains(wall)) continue;
    for (auto& row : best[side].gains) row.fill(kNoValue);
    for (const Arc& arc : wall_arcs(gains, terminals, wall)) {
      const int from = find(cell, terminals.group(arc.from)) - begin;
      const int to = find(cell, terminals.group(arc.to)) - begin;
      DpValue& gain = best[side].gains[from][to];
      gain = std::max(gain, to_value(std::max<int>(arc.gain, -kValueLimit)));
      best[side].targets[from] |= 1U << to;
    }
  }
  for (int from = 0; from < end - begin; ++from) {
    for (std::size_t side = 0; side < best.size(); ++side) {
      const Walls& walls = best[side];
      for (unsigned rest = walls.targets[from]; rest != 0; rest &= rest - 1) {
        const int to = std::countr_zero(rest);
        const int turns = costs.turns_to_build(neighbour(cell, kSideDirections[side]));
        builds_.push_back({static_cast<NodeId>(begin + to),
                           nodes_[begin + to].group,
                           static_cast<std::uint8_t>(turns),
                           kSideDirections[side],
                           {walls.gains[from][to], walls.gains[to][from]}});
        if (to == from) closes_ring_[begin + from] = true;
      }
    }
    first_build_.push_back(static_cast<int>(builds_.size()));
  }
}

void Graph::list_members(int group_count) {
  first_member_.assign(group_count + 1, 0);
  for (const Node& member : nodes_) ++first_member_[member.group];
  std::partial_sum(first_member_.begin(), first_member_.end(), first_member_.begin());
  members_.resize(nodes_.size());
  for (int id = size() - 1; id >= 0; --id) {
    members_[--first_member_[nodes_[id].group]] = static_cast<NodeId>(id);
  }
}

}  // namespace plyground::territory::planner
