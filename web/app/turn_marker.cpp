#include "web/app/turn_marker.h"

#include "plyground/api/search.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/score.h"
#include "web/jobs/payload.h"

namespace plyground::web {
namespace {

/// Of the deepest horizon that the job has reported since the last call.
std::optional<int> latest_gain(Job& job) {
  const std::vector<std::string> replies = job.poll();
  if (replies.empty()) return std::nullopt;
  return from_payload<api::BestPlans>(replies.back()).plans.front().gain;
}

}  // namespace

void TurnMarker::start(Host& host, const study::TerritoryStudy& moment,
                       const territory::Orders& orders, int horizon) {
  const territory::Match& match = moment.analysis().record->match;
  const territory::Position before = study::cursor_moment(moment).position;
  const territory::Position after = play_unopposed(match.field, before, before.mover, {&orders, 1});
  turn_gain_ = lead(match.field, after, before.mover) - lead(match.field, before, before.mover);
  gains_ = {turn_gain_, 0};

  api::PlanRequest request{match.field, before, match.turn_limit, horizon};
  best_.start(host, "plan", to_payload(request));
  request.position = after_staying(after);
  request.horizon = horizon - 1;
  rest_.start(host, "plan", to_payload(request));
}

void TurnMarker::cancel() {
  best_.cancel();
  rest_.cancel();
}

std::optional<TurnMarker::Gains> TurnMarker::poll() {
  if (!running()) return std::nullopt;
  if (const std::optional<int> gain = latest_gain(best_)) gains_.planners = *gain;
  if (const std::optional<int> gain = latest_gain(rest_)) gains_.readers = turn_gain_ + *gain;
  if (running() || best_.failed() || rest_.failed()) return std::nullopt;
  return gains_;
}

}  // namespace plyground::web
