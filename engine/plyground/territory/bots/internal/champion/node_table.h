#pragma once

#include <vector>

#include "plyground/territory/bots/internal/network/serial_play.h"

namespace plyground::territory::champion {

/// A node's arms are a mason's choices, and then following its plan.
inline constexpr int kFollow = network::kChoices;
inline constexpr int kArms = kFollow + 1;

struct Node {
  std::uint64_t key = 0;
  int visits = 0;
  std::int64_t total = 0;  // of their outcomes
  std::array<int, kArms> arm_visits{};
  std::array<std::int64_t, kArms> arm_totals{};

  void record(int arm, std::int64_t outcome) {
    ++visits;
    ++arm_visits[arm];
    total += outcome;
    arm_totals[arm] += outcome;
  }
};

/// The same wherever the turn, the mason to act, and the walls and masons near it are the same.
std::uint64_t node_key(const network::SerialPlay& play, bool is_following);

/// A hash table whose nodes never move, and which takes no time to free.
class NodeTable {
 public:
  /// It keeps to about 25 MB, however many are wanted.
  explicit NodeTable(std::int64_t wanted);

  /// Once the table is full, a new node takes the place of a little visited one. So whoever
  /// keeps a node must check its key again.
  Node& find_or_add(std::uint64_t key);

 private:
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> slots_;  // a node's index and one, or 0
};

}  // namespace plyground::territory::champion
