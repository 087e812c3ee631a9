#include "web/jobs/review_job.h"

#include "plyground/territory/review/review.h"
#include "web/jobs/parcel.h"

namespace plyground::web {

void run_review_job(std::string_view request, const Reply& reply) {
  const auto [match, horizon] = from_parcel<ReviewRequest>(request);
  const auto findings = territory::review_match(match, {.horizon = horizon}, [&](int turns) {
    reply(to_parcel(ReviewReply{turns}));
    return true;
  });
  reply(to_parcel(ReviewReply{static_cast<int>(match.turns.size()), true, *findings}));
}

}  // namespace plyground::web
