// Stage 7, G1: the best stretch of loop that one mason can build between each two groups.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/survey.h"

namespace plyground::territory::planner {

/// G1 for one mason and one horizon, as a sparse row for each group.
class StretchTable {
 public:
  struct Entry {
    Group other = 0;
    Value there = kNoValue;  // from the row's group to the other
    Value back = kNoValue;
  };

  /// The stretches that another mason could continue at both ends, by `other`.
  std::span<const Entry> row(Group group) const {
    return {entries_.data() + first_[group], entries_.data() + first_[group + 1]};
  }

  /// The best loop through a group that he can build alone.
  Value alone(Group group) const { return alone_[group]; }

  /// Appends the next group's row.
  void add_row(Value alone, std::span<const Entry> entries);

 private:
  std::vector<Entry> entries_;
  std::vector<int> first_{0};
  std::vector<Value> alone_;
};

/// A table for each mason. O(masons × groups in reach × horizon × edges in reach / lanes).
std::vector<StretchTable> tabulate_stretches(const Survey& survey, int horizon, int threads);

}  // namespace plyground::territory::planner
