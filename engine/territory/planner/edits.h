// The small random changes to the masons' jobs from which a draft is improved.
#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/planner/draft.h"
#include "plyground/territory/planner/jobs.h"

namespace plyground::territory::planner {

/// New jobs for one mason, or for two.
struct Edit {
  int count = 1;
  std::array<int, 2> masons{};
  std::array<Jobs, 2> jobs;
};

/// O(horizon × masons).
Edit random_edit(const Draft& draft, Random& random);

}  // namespace plyground::territory::planner
