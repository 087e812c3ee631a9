// Stage 11: from a list of jobs to a route on which no action fails and no two masons collide.
#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/planner/jobs.h"

namespace plyground::territory::planner {

/// Continues a mason's route up to the horizon, giving way to the routes that are there.
/// He leaves out the jobs that others do and those that he has no time for. `random` picks among
/// equally good ways. Returns false, the route unfinished, if he cannot get out of the way.
/// O(jobs + horizon).
bool route_jobs(Schedule& schedule, int mason, const Jobs& jobs, Random& random);

}  // namespace plyground::territory::planner
