#pragma once

#include "plyground/invisible/solver.h"
#include "plyground/invisible/steps/search_step.h"

namespace plyground::invisible {

/// A memo hit. It is a collision if the two positions differ.
struct MemoHit {
  Position stored;
  Position asked;
  Points stored_value = 0;
  Points true_value = 0;  // of `asked`
  int stored_step = 0;
  int step = 0;
};

/// A run of plain minimax, of the memoised search or of alpha-beta, which tries the card before the
/// pass. It notes 24 bytes a call, from which any step is worked out when it is asked for.
/// The solution must outlive it, and be of decks of the judge's sizes.
class SearchRun {
 public:
  SearchRun(const Solution& solution, Algorithm algorithm, KeyParts omitted = 0);

  /// Makes up to so many more calls.
  void advance(int more);

  /// Whether the first call has returned, and whether that or kMaxCalls has ended the run.
  bool finished() const { return open_.empty(); }
  bool done() const { return finished() || calls() == kMaxCalls; }

  int calls() const { return static_cast<int>(calls_.size()); }
  int last_step() const;
  KeyParts omitted() const { return omitted_; }

  /// For a finished run.
  Points answer() const { return calls_.front().value; }

  /// A step from 0 to `last_step`. This and all that follow are O(depth), unless they say
  /// otherwise.
  SearchStep step(int number) const;

  /// The counts on getting to a place or past it, if the run has come that far.
  std::optional<SearchCounts> counts_at(const TreePlace& place) const;

  /// The place where the count of solved calls reaches a number from 1 up, in a finished run.
  TreePlace place_of_solved(int count) const;

  /// The step at which a call that has begun returns, if the run has come that far.
  std::optional<int> return_of(const SearchStep& step) const;

  /// The nearest memo hit or cut-off after a step for direction +1, or before it for -1.
  std::optional<int> next_skip(int from, int direction) const;

  /// The entry that a memo hit reads.
  MemoHit entry_read(const SearchStep& hit) const { return hit_at(call_at(hit.place.path)); }

  /// For a finished run: a collision whose error reaches the answer, or else the first that gives a
  /// wrong value, or else the first of all. O(depth) for each entry that passed the error on.
  std::optional<MemoHit> collision() const;

 private:
  static constexpr int kNoCall = -1;

  /// In preorder. The counts are those on its return.
  struct Call {
    Points value = 0;
    int end = 0;  // the first call after its subtree; 0 until it returns
    int solved = 0;
    int skips = 0;
    int source : 24 = kNoCall;  // for a memo hit, the call that stored the entry
    Ending ending : 2 = Ending::kMovesTried;
    bool plays : 1 = false;
  };

  struct OpenCall {
    Position position;
    Window window;
    int call = 0;
    Points gain = 0;
    bool passed = false;
  };

  struct Entry {
    int call = kNoCall;
    int whole_key = 0;
  };

  void begin(const Transition& move, Window window);
  void take_turn();
  std::optional<Ending> return_at_once(const OpenCall& open);
  void end_call(Ending ending);
  Window narrowed(Window window, Player mover, Points value) const;

  int child_of(int call, Move move) const;
  int return_step(int call, int depth) const;
  Returned returned(int call, int depth, Window window) const;
  Line path_to(int target) const;
  Line path_to_count(int Call::* counter, int count) const;
  int call_at(std::span<const Move> path) const;
  Position position_of(int call) const;
  Points true_value(const Position& position) const { return solution_->outcome({position}); }
  MemoHit hit_at(int call) const;
  int blamed_call() const;

  const Solution* solution_;
  Algorithm algorithm_;
  KeyParts omitted_;
  std::vector<Call> calls_;
  std::vector<OpenCall> open_;
  std::vector<Entry> memo_;
  SearchCounts counts_;
  int first_collision_ = kNoCall;
  int first_wrong_hit_ = kNoCall;
};

}  // namespace plyground::invisible
