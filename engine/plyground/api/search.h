// The facade's second half: the searches that can take long, with progress through callbacks.
// Requests and results are plain values, so the page can send them to its worker without linking
// any of this. Equal requests give equal results in every build.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "plyground/territory/analysis/evaluate.h"
#include "plyground/territory/match.h"
#include "plyground/territory/plans/decision.h"
#include "plyground/territory/plans/match_review.h"
#include "plyground/territory/plans/plan.h"
#include "plyground/territory/review/review.h"
#include "plyground/text/result.h"

namespace plyground::api {

struct PlanRequest {
  territory::Field field;
  territory::Position position;
  int turn_limit = territory::kMaxTurns;  // no plan goes on beyond it
  int horizon = territory::kMaxHorizon;   // own turns
  int count = 1;                          // how many different plans, at most
  int threads = 1;
  territory::ExtraGains extras;
};

struct BestPlans {
  int horizon = 0;                     // as asked, or the mover's turns left if those are fewer
  std::vector<territory::Plan> plans;  // best first; at least one, if only to stay
};

/// Plans for the team to move. With `on_horizon` it deepens iteratively, and reports each horizon
/// from 1 up.
BestPlans plan(const PlanRequest& request,
               const std::function<void(const BestPlans&)>& on_horizon = {});

struct AnalysisRequest {
  territory::Field field;
  territory::Position position;
  int turn_limit = 0;
  int lines = 3;
  /// At which it stops deepening. With 0 it gives the rough answers alone.
  int budget = 4 * territory::kStandardBudget;

  bool operator==(const AnalysisRequest&) const = default;
};

/// Who is winning, for someone who is watching: it reports a rough answer almost at once, and then
/// better ones. The last is also returned. A larger budget begins with the same reports.
territory::Evaluation analyse(const AnalysisRequest& request,
                              const std::function<void(const territory::Evaluation&)>& on_progress);

struct ReviewRequest {
  territory::Match match;
  territory::ReviewOptions options;

  bool operator==(const ReviewRequest&) const = default;
};

/// Reports a rough graph of the whole match first, then refines it and grades the turns. The
/// finished review is returned, and not reported.
territory::MatchReview review(
    const ReviewRequest& request,
    const std::function<void(const territory::MatchReview&)>& on_progress = {});

/// A second try at a turn, with `played` and `better` from its review.
struct RetryRequest {
  territory::Field field;
  territory::Position position;  // before the turn
  int turn_limit = 0;
  territory::Orders played{};
  territory::Orders better{};
  territory::Orders retry{};

  bool operator==(const RetryRequest&) const = default;
};

territory::RetryReview grade_retry(const RetryRequest& request);

struct TurnRequest {
  std::string bot;  // a built-in one
  territory::Field field;
  territory::Position position;
  int turn_limit = 0;
  std::uint64_t seed = 0;
  territory::BotMemory memory;  // from this team's last decision
};

/// A bot's turn, at its standard budget. Fails if there is no bot of that name.
Result<territory::Decision> decide(const TurnRequest& request);

}  // namespace plyground::api
