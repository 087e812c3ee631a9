#include "web/jobs/examine_speed_job.h"

#include "web/jobs/parcel.h"

namespace plyground::web {

void run_examine_speed_job(std::string_view request, const Reply& reply) {
  const auto sent = from_parcel<ExamineSpeedRequest>(request);
  const std::vector<speed::Claim> claims(sent.claims.begin(), sent.claims.end());
  reply(to_parcel(ExamineSpeedReply{examine(claims)}));
}

}  // namespace plyground::web
