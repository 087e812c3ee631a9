// Stage 5: nodes of a mason's cell and a nearby group, joined by steps and by new walls.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/internal/value_vector.h"
#include "plyground/territory/plans/action_costs.h"
#include "plyground/territory/plans/terminals.h"

namespace plyground::territory::planner {

/// A mason lays his segment in the loop's own direction or against it.
enum Heading : std::uint8_t { kClockwise, kAnticlockwise };
inline constexpr std::array kHeadings{kClockwise, kAnticlockwise};

using NodeId = std::uint16_t;

struct Node {
  Cell cell;
  Group group = 0;
};

struct StepEdge {
  NodeId to = 0;
  std::uint8_t turns = 0;
};

struct BuildEdge {
  NodeId to = 0;    // the node itself for a wall that closes a ring alone
  Group group = 0;  // of that node
  std::uint8_t turns = 0;
  Direction side = Direction::kNone;
  std::array<DpValue, 2> gains{};  // by Heading: the best arc between the groups, and its reverse
};

class Graph {
 public:
  /// The nodes on `cells`, in reading order. O(cells).
  Graph(const ActionCosts& costs, const Gains& gains, const Terminals& terminals,
        const Bitboard& cells);

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& node(NodeId id) const { return nodes_[id]; }
  /// Whether one of the node's walls closes a ring alone.
  bool closes_ring(NodeId id) const { return closes_ring_[id]; }
  NodeId first_node(Cell cell) const { return ranges_[cell].begin; }

  std::span<const StepEdge> steps(NodeId id) const {
    return {steps_.data() + first_step_[id], steps_.data() + first_step_[id + 1]};
  }
  std::span<const BuildEdge> builds(NodeId id) const {
    return {builds_.data() + first_build_[id], builds_.data() + first_build_[id + 1]};
  }
  std::span<const NodeId> nodes_of(Group group) const {
    return {members_.data() + first_member_[group], members_.data() + first_member_[group + 1]};
  }

 private:
  struct NodeRange {
    NodeId begin = 0;
    NodeId end = 0;
  };

  void add_nodes(const Terminals& terminals, Cell cell);
  void add_steps(const ActionCosts& costs, Cell cell);
  void add_builds(const ActionCosts& costs, const Gains& gains, const Terminals& terminals,
                  Cell cell);
  void list_members(int group_count);
  /// The cell's node for a group, or the end of its range.
  NodeId find(Cell cell, Group group) const;

  std::vector<Node> nodes_;
  std::vector<bool> closes_ring_;
  CellTable<NodeRange> ranges_;
  std::vector<StepEdge> steps_;
  std::vector<BuildEdge> builds_;
  std::vector<NodeId> members_;
  std::vector<int> first_step_{0};
  std::vector<int> first_build_{0};
  std::vector<int> first_member_;
};

}  // namespace plyground::territory::planner
