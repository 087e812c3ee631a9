#pragma once

#include <span>
#include <vector>

#include "plyground/invisible/tree.h"

namespace plyground::web::explorer {

/// Places a tree after Reingold and Tilford: a parent stands midway over its children, subtrees
/// stand as close as their outlines allow, and equal subtrees look alike. O(nodes).
class TidyLayout {
 public:
  /// The least distance between two nodes of a row. A power of two, so that it halves well.
  static constexpr int kSlot = 16;

  struct Extent {
    int left = 0;
    int right = 0;
  };

  explicit TidyLayout(const invisible::Tree& tree);

  /// The root stands at 0.
  int x(int node) const { return x_[node]; }
  Extent extent() const { return extent_; }
  int rows() const { return static_cast<int>(row_starts_.size()) - 1; }

  /// The nodes of one depth, from left to right.
  std::span<const int> row(int depth) const {
    return std::span(by_row_).subspan(row_starts_[depth],
                                      row_starts_[depth + 1] - row_starts_[depth]);
  }

  /// Those of them that, with the edge from their parent, reach into `range`. O(log nodes).
  std::span<const int> row_within(const invisible::Tree& tree, int depth, Extent range) const;

 private:
  void sort_into_rows(const invisible::Tree& tree);

  std::vector<int> x_;
  std::vector<int> by_row_;
  std::vector<int> row_starts_;
  Extent extent_;
};

}  // namespace plyground::web::explorer
