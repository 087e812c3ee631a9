// A match, looked over by the planner and the champion. docs/review.md states each test.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/match.h"
#include "plyground/territory/plans/finding.h"
#include "plyground/territory/plans/match_review.h"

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

/// `on_progress` is called on the caller's thread, first with a rough graph of the whole match, and
/// stops the review, unfinished, by returning false. The finished review is not reported. Equal
/// arguments give equal results in every build.
MatchReview grade_match(const Match& match, const ReviewOptions& options = {},
                        const std::function<bool(const MatchReview&)>& on_progress = {});

/// Grades a second try at a turn, for which a review has found `better` than `played`.
RetryReview review_retry(const Situation& situation, const Orders& played, const Orders& better,
                         const Orders& retry);

}  // namespace plyground::territory
