#include "web/jobs/plan_job.h"

#include "plyground/territory/planner/planner.h"
#include "web/jobs/parcel.h"

namespace plyground::web {

void run_plan_job(std::string_view request, const Reply& reply) {
  const auto [field, position, horizon, count, extras] = from_parcel<PlanRequest>(request);
  territory::deepen_plans(field, position, {.horizon = horizon, .count = count, .extras = extras},
                          [&](int reached, const std::vector<territory::Plan>& plans) {
                            reply(to_parcel(PlanReply{reached, plans}));
                            return true;
                          });
}

}  // namespace plyground::web
