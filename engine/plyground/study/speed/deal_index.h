#pragma once

#include <vector>

#include "plyground/study/speed/row_sorter.h"

namespace plyground::study {

/// The outcome of each deal of a study, and the rows of its list. It is worked out a slice at a
/// time, so that no frame waits for it however many deals there are.
class DealIndex {
 public:
  /// Follows the study, doing about a millisecond of work. Returns whether the index has rows.
  bool update(const SpeedStudy& study);

  /// Whether the rows are still those of an earlier query or edit, and need more updates.
  bool is_sorting() const { return sorter_.has_value(); }

  /// Of the first deals, until the index has rows.
  const std::vector<speed::Outcome>& outcomes() const { return outcomes_; }

  /// The indices of the deals that the study's query lets through, in its order; ties by number.
  const std::vector<int>& rows() const { return rows_; }

  /// Where the current deal is in `rows`, or -1.
  int current_row() const { return current_row_; }

  /// The deal after the current one in the list for direction +1, or before it for -1, even if the
  /// current one is filtered out. For an index that has rows.
  std::optional<int> neighbour(int direction) const;

 private:
  void follow_edits(const SpeedStudy& study);
  void play_a_slice(const SpeedStudy& study);

  Shared<speed::DealList> originals_;
  Shared<std::map<int, speed::Deal>> edits_;
  speed::Durations durations_;
  std::vector<speed::Outcome> outcomes_;

  std::optional<DealQuery> query_;  // that `rows_` answers
  std::vector<int> rows_;
  std::optional<RowSorter> sorter_;
  std::optional<int> current_;  // that `current_row_` locates
  int current_row_ = -1;
};

}  // namespace plyground::study
