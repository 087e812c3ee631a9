#include "web/jobs/jobs.h"

#include <vector>

#include "plyground/api/search.h"
#include "plyground/speed/stress/findings.h"
#include "web/jobs/payload.h"

namespace plyground::web {

bool run_job(std::string_view name, std::string_view request,
             const std::function<void(std::string payload)>& send) {
  const auto reply = [&send](const auto& value) { send(to_payload(value)); };
  if (name == "plan") {
    api::plan(from_payload<api::PlanRequest>(request), reply);
  } else if (name == "review") {
    reply(api::review(from_payload<api::ReviewRequest>(request), reply));
  } else if (name == "retry") {
    reply(api::grade_retry(from_payload<api::RetryRequest>(request)));
  } else if (name == "analyse") {
    api::analyse(from_payload<api::AnalysisRequest>(request), reply);
  } else if (name == "bot_turn") {
    if (const auto decision = api::decide(from_payload<api::TurnRequest>(request)))
      reply(*decision);
  } else if (name == "examine_speed") {
    std::vector<speed::Claim> claims;
    while (!request.empty()) claims.push_back(take_payload<speed::Claim>(request));
    reply(speed::examine(claims));
  } else {
    return false;
  }
  return true;
}

}  // namespace plyground::web
