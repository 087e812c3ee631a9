#include "plyground/api/search.h"

#include <algorithm>

#include "plyground/territory/bots/roster.h"
#include "plyground/territory/planner/planner.h"

namespace plyground::api {

using namespace territory;

BestPlans plan(const PlanRequest& request,
               const std::function<void(const BestPlans&)>& on_horizon) {
  const PlanOptions options{
      .horizon = std::min(request.horizon, own_turns_left(request.position, request.turn_limit)),
      .count = request.count,
      .threads = request.threads,
      .extras = request.extras};
  if (!on_horizon || options.horizon == 0) {
    return {options.horizon, find_plans(request.field, request.position, options)};
  }
  BestPlans best;
  deepen_plans(request.field, request.position, options,
               [&](int horizon, const std::vector<Plan>& plans) {
                 best = {horizon, plans};
                 on_horizon(best);
                 return true;
               });
  return best;
}

Evaluation analyse(const AnalysisRequest& request,
                   const std::function<void(const Evaluation&)>& on_progress) {
  return deepen_evaluation({request.field, request.position, request.turn_limit},
                           {.budget = request.budget, .lines = request.lines}, on_progress);
}

MatchReview review(const ReviewRequest& request,
                   const std::function<void(const MatchReview&)>& on_progress) {
  return review_match(request.match, request.options, [&](const MatchReview& so_far) {
    if (on_progress) on_progress(so_far);
    return true;
  });
}

RetryReview grade_retry(const RetryRequest& request) {
  return review_retry({request.field, request.position, request.turn_limit}, request.played,
                      request.better, request.retry);
}

Result<Decision> decide(const TurnRequest& request) {
  PLY_TRY(const Bot bot, find_bot(request.bot));
  return bot({request.field, request.position, request.turn_limit},
             {.seed = request.seed, .memory = request.memory});
}

}  // namespace plyground::api
