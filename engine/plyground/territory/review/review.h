// A match, graded turn by turn with paired playouts. docs/review.md explains the method.
#pragma once

#include <functional>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/match.h"
#include "plyground/territory/plans/match_review.h"

namespace plyground::territory {

struct ReviewOptions {
  int horizon = 3;               // own turns in a better line, 1 to kMaxHorizon
  int threads = 1;               // never changes the result; ignored in WebAssembly
  int budget = kStandardBudget;  // percent of the standard work

  bool operator==(const ReviewOptions&) const = default;
};

/// `on_progress` is called on the caller's thread, first with a rough graph of the whole match, and
/// stops the review, unfinished, by returning false. The finished review is not reported. Equal
/// arguments give equal results in every build.
MatchReview review_match(const Match& match, const ReviewOptions& options = {},
                         const std::function<bool(const MatchReview&)>& on_progress = {});

/// Grades a second try at a turn, for which a review has found `better` than `played`.
RetryReview review_retry(const Situation& situation, const Orders& played, const Orders& better,
                         const Orders& retry);

}  // namespace plyground::territory
