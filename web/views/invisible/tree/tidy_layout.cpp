#include "web/views/invisible/tree/tidy_layout.h"

#include <algorithm>

namespace plyground::web::explorer {
namespace {

using invisible::Move;
using invisible::Tree;
using Extent = TidyLayout::Extent;

/// A subtree's outermost nodes on each level, linked from its root down. Each level is measured
/// from the one above, so moving a subtree costs nothing, and joining two costs the shallower one.
class Contours {
 public:
  explicit Contours(int nodes) : left_(nodes), right_(nodes) {}

  /// Hangs one or two finished subtrees from `parent`. Returns each one's distance from its middle.
  int join(int parent, int play, int pass) {
    if (play == Tree::kNone) {
      left_[parent] = right_[parent] = {pass, 0};
      return 0;
    }
    Walker play_inner{play}, play_outer{play}, pass_inner{pass}, pass_outer{pass};
    int overlap = 0;
    while (right_[play_inner.node].next != Tree::kNone &&
           left_[pass_inner.node].next != Tree::kNone) {
      play_inner.descend(right_);
      play_outer.descend(left_);
      pass_inner.descend(left_);
      pass_outer.descend(right_);
      overlap = std::max(overlap, play_inner.x - pass_inner.x);
    }
    const int half = (overlap + TidyLayout::kSlot + 1) / 2;
    // Below the shallower subtree, its outer side continues along the deeper one's inner side.
    if (left_[pass_inner.node].next != Tree::kNone) {
      pass_inner.descend(left_);
      left_[play_outer.node] = {pass_inner.node, pass_inner.x + 2 * half - play_outer.x};
    } else if (right_[play_inner.node].next != Tree::kNone) {
      play_inner.descend(right_);
      right_[pass_outer.node] = {play_inner.node, play_inner.x - 2 * half - pass_outer.x};
    }
    left_[parent] = {play, -half};
    right_[parent] = {pass, half};
    return half;
  }

 private:
  struct Link {
    int next = Tree::kNone;
    int shift = 0;
  };

  struct Walker {
    int node;
    int x = 0;

    void descend(const std::vector<Link>& side) {
      x += side[node].shift;
      node = side[node].next;
    }
  };

  std::vector<Link> left_;
  std::vector<Link> right_;
};

}  // namespace

TidyLayout::TidyLayout(const Tree& tree) : x_(tree.size()) {
  Contours contours(tree.size());
  std::vector<int> spread(tree.size());
  for (int node = tree.size() - 1; node >= Tree::kRoot; --node) {
    if (!tree[node].is_unfolded()) continue;
    spread[node] =
        contours.join(node, tree[node].child(Move::kPlay), tree[node].child(Move::kPass));
  }
  for (int node = Tree::kRoot + 1; node < tree.size(); ++node) {
    const int parent = tree[node].parent;
    x_[node] = x_[parent] + (tree[node].move == Move::kPlay ? -spread[parent] : spread[parent]);
    extent_ = {std::min(extent_.left, x_[node]), std::max(extent_.right, x_[node])};
  }
  sort_into_rows(tree);
}

void TidyLayout::sort_into_rows(const Tree& tree) {
  by_row_ = {Tree::kRoot};
  for (int next = 0; next < std::ssize(by_row_); ++next) {
    const Tree::Node& node = tree[by_row_[next]];
    if (node.depth == std::ssize(row_starts_)) row_starts_.push_back(next);
    for (const int child : node.children) {
      if (child != Tree::kNone) by_row_.push_back(child);
    }
  }
  row_starts_.push_back(std::ssize(by_row_));
}

std::span<const int> TidyLayout::row_within(const Tree& tree, int depth, Extent range) const {
  const std::span<const int> nodes = row(depth);
  const auto parent_x = [&](int node) { return depth == 0 ? 0 : x_[tree[node].parent]; };
  const auto first = std::ranges::partition_point(
      nodes, [&](int node) { return std::max(x_[node], parent_x(node)) < range.left; });
  const auto last = std::partition_point(first, nodes.end(), [&](int node) {
    return std::min(x_[node], parent_x(node)) <= range.right;
  });
  return {first, last};
}

}  // namespace plyground::web::explorer
