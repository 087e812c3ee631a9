// A match, looked over by the planner and the champion. docs/review.md states each test.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plyground/territory/match.h"
#include "plyground/territory/plans/decision.h"
#include "plyground/territory/plans/finding.h"

namespace plyground::territory {

struct ReviewOptions {
  int horizon = kDefaultReviewHorizon;  // own turns, 1 to kMaxHorizon
  /// The smallest enclosure or threat to list, in points. By default, a castle and five cells.
  std::optional<int> least_size;
  int threads = 1;               // never changes the result; ignored in WebAssembly
  int budget = kStandardBudget;  // percent of the standard work

  bool operator==(const ReviewOptions&) const = default;
};

/// Called on the caller's thread with the turns looked at so far. False cancels the review.
using ReviewProgress = std::function<bool(int turns)>;

/// The findings in order of turn, or nothing if cancelled. Deterministic. O(turns).
std::optional<std::vector<Finding>> review_match(const Match& match, const ReviewOptions& options,
                                                 const ReviewProgress& progress = {});

}  // namespace plyground::territory
