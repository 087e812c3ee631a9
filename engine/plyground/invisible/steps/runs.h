#pragma once

#include "plyground/invisible/steps/search_run.h"
#include "plyground/invisible/steps/table_run.h"

namespace plyground::invisible {

/// The work of one algorithm: calls, or for the table, entries.
struct Work {
  std::optional<Magnitude> so_far;  // none where the run has not come that far
  std::optional<Magnitude> total;   // none until it has finished
};

/// The four algorithms on one game of the judge's sizes, run a slice at a time.
class Runs {
 public:
  explicit Runs(Decks decks);
  Runs(const Runs&) = delete;
  Runs& operator=(const Runs&) = delete;

  /// Does a few milliseconds of what the algorithm and its counters need, the algorithm first, and
  /// returns whether all that is done. Call it before asking about a Stepping.
  bool advance(const Stepping& stepping);

  const Solution& solution() const { return solution_; }
  const SubtreeSizes& subtrees() const { return subtrees_; }
  const TableRun& table() const { return table_; }

  /// For any algorithm but the table.
  const SearchRun& search(const Stepping& stepping) const;

  /// Whether the algorithm's run has ended, and its last step so far.
  bool done(const Stepping& stepping) const;
  int last_step(const Stepping& stepping) const;

  /// What the algorithm answers, once it has finished.
  std::optional<Points> answer(const Stepping& stepping) const;

  /// What each algorithm needs to get as far as a step that has been reached: to the same place in
  /// the game tree, or for the table, to as many positions as the memo holds there. O(depth).
  std::array<Work, kAlgorithms.size()> compare(const Stepping& stepping) const;

 private:
  Magnitude plain_calls(const TreePlace& place) const;

  Solution solution_;
  SubtreeSizes subtrees_;
  SearchRun plain_;
  SearchRun memoised_;
  SearchRun alpha_beta_;
  std::optional<SearchRun> short_key_;
  TableRun table_;
};

}  // namespace plyground::invisible
