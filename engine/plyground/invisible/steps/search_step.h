#pragma once

// One step of a recursive search. A call takes three: it begins, it returns, and its caller takes
// the value.

#include <optional>

#include "plyground/invisible/steps/positions.h"

namespace plyground::invisible {

/// The values that can still matter to the calls above. Only alpha-beta narrows it.
struct Window {
  static constexpr Points kInfinity = Points{1} << 60;

  Points alpha = -kInfinity;
  Points beta = kInfinity;

  /// As a call sees it that comes after `gain` has been banked.
  Window after(Points gain) const {
    return {alpha == -kInfinity ? alpha : alpha - gain, beta == kInfinity ? beta : beta - gain};
  }
  bool operator==(const Window&) const = default;
};

/// Why a call returned.
enum class Ending : std::uint8_t { kGameOver, kMemoHit, kCutOff, kMovesTried };

struct Returned {
  /// How the position's true value stands to `value`, as far as the search knows.
  enum class Bound : std::uint8_t { kExact, kAtLeast, kAtMost };

  Ending ending = Ending::kMovesTried;
  Points value = 0;
  Bound bound = Bound::kExact;
  int calls = 0;  // its own included
  int step = 0;   // at which it returned
};

/// A call in progress.
struct Frame {
  Position position;
  Move move = Move::kPass;  // that led here
  Points gain = 0;          // what that move banked
  Window window;
  int step = 0;  // at which it began
  std::optional<Points> best;
  std::array<std::optional<Returned>, 2> tried;  // by Move
};

/// A point in the order in which a plain minimax goes through the game tree.
struct TreePlace {
  Line path;
  bool finished = false;  // whether after that node's whole subtree, or just after the node
};

/// What a search has done so far.
struct SearchCounts {
  int calls = 0;
  int solved = 0;  // calls that tried a move and have returned
  int skips = 0;   // memo hits or cut-offs
};

struct SearchStep {
  enum class Kind : std::uint8_t { kCall, kReturn, kBackUp };

  Kind kind = Kind::kCall;
  std::vector<Frame> stack;  // the first call first; the step happens in the last
  Returned result;           // of the last frame for kReturn, and of its latest move for kBackUp
  TreePlace place;
  SearchCounts counts;
};

}  // namespace plyground::invisible
