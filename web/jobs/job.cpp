#include "web/jobs/job.h"

namespace plyground::web {

bool run_job([[maybe_unused]] std::string_view name, [[maybe_unused]] std::string_view request,
             [[maybe_unused]] const Reply& reply) {
#include "jobs.inc"
  return false;
}

}  // namespace plyground::web
