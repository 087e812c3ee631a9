#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/territory/action.h"
#include "plyground/territory/formats/bot_output.h"

namespace plyground::study {

/// A node's place in the order in which a move list is written: a node, then each child's subtree,
/// the main one first. So equal trees have equal ids, and on the main line the id is the turn.
using NodeId = int;

inline constexpr NodeId kRootNode = 0;
inline constexpr int kMaxTreeNodes = 20'000;
inline constexpr int kMaxNoteBytes = 2'000;

/// The turns of a match and its variations. No two children of a node have the same orders.
/// Each change is O(nodes), and renumbers the nodes after it.
class MoveTree {
 public:
  struct Node {
    int turn = 0;                // its depth
    territory::Orders orders{};  // that lead to it
    std::string note;
    bool served = false;  // a live server played it; on the root, the match is a server's
    std::optional<Shared<territory::BotOutput>> output;  // of the program that played it

    bool operator==(const Node&) const = default;
  };

  explicit MoveTree(std::span<const territory::Orders> main_line = {});

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](NodeId node) const { return nodes_[node]; }

  int count_notes() const;
  bool is_leaf(NodeId node) const;
  /// Not for the root.
  NodeId parent(NodeId node) const;
  std::vector<NodeId> children(NodeId node) const;
  /// The leaf that the main continuations lead to.
  NodeId line_end(NodeId node) const;
  bool on_main_line(NodeId node) const { return nodes_[node].turn == node; }
  /// The nodes from the root to this one, indexed by turn.
  std::vector<NodeId> path(NodeId node) const;
  std::vector<territory::Orders> turns(NodeId node) const;
  /// The last turn that a live server played, if the match came from one.
  std::optional<NodeId> served_end() const;

  /// The child with these orders, added as the last one if it is new.
  NodeId add(NodeId parent, const territory::Orders& orders);
  /// Follows or adds each of the turns, and returns the last node.
  NodeId add_line(NodeId from, std::span<const territory::Orders> line);
  /// Makes the path to a node the main line.
  void promote(NodeId node);
  /// Removes a node other than the root, and all below it.
  void erase(NodeId node);
  void annotate(NodeId node, std::string note) { nodes_[node].note = std::move(note); }
  /// Not for the root.
  void set_output(NodeId node, Shared<territory::BotOutput> output) {
    nodes_[node].output = std::move(output);
  }
  /// Marks the path to a node as played by a live server. It must pass through `served_end`.
  void mark_served(NodeId node);

  bool operator==(const MoveTree&) const = default;

 private:
  NodeId subtree_end(NodeId node) const;

  std::vector<Node> nodes_;
};

}  // namespace plyground::study
