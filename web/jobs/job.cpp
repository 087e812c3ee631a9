#include "web/jobs/job.h"

#include <array>

#include "web/jobs/bot_turn_job.h"
#include "web/jobs/examine_speed_job.h"
#include "web/jobs/plan_job.h"
#include "web/jobs/review_job.h"

namespace plyground::web {
namespace {

struct NamedJob {
  std::string_view name;
  void (*run)(std::string_view request, const Reply& reply);
};

constexpr std::array kJobs{
    NamedJob{"bot_turn", run_bot_turn_job},
    NamedJob{"examine_speed", run_examine_speed_job},
    NamedJob{"plan", run_plan_job},
    NamedJob{"review", run_review_job},
};

}  // namespace

bool run_job(std::string_view name, std::string_view request, const Reply& reply) {
  for (const NamedJob& job : kJobs) {
    if (job.name != name) continue;
    job.run(request, reply);
    return true;
  }
  return false;
}

}  // namespace plyground::web
