// Stage 7, G1: the best segment of loop that one mason can build between each two groups.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/internal/loop_problem.h"
#include "plyground/territory/planner/internal/relaxation.h"

namespace plyground::territory::planner {

/// G1 for one mason and one horizon, as a sparse row for each group.
class SegmentTable {
 public:
  struct Entry {
    Group other = 0;
    DpValue there = kNoValue;  // from the row's group to the other
    DpValue back = kNoValue;
  };

  /// The segments that another mason could continue at both ends, by `other`.
  std::span<const Entry> row(Group group) const {
    return {entries_.data() + first_[group], entries_.data() + first_[group + 1]};
  }

  /// The best loop through a group that he can build alone.
  DpValue alone(Group group) const { return alone_[group]; }

  /// Appends the next group's row.
  void add_row(DpValue alone, std::span<const Entry> entries);

 private:
  std::vector<Entry> entries_;
  std::vector<int> first_{0};
  std::vector<DpValue> alone_;
};

/// A table for each mason, made on a thread for each of the problem's relaxations.
/// O(masons × groups in reach × horizon × edges in reach / lanes).
std::vector<SegmentTable> tabulate_segments(const LoopProblem& problem, int horizon,
                                            std::span<Relaxation> relaxations);

}  // namespace plyground::territory::planner
