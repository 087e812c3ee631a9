#pragma once

#include <span>
#include <vector>

#include "plyground/base/random.h"
#include "plyground/territory/planner/appraisal.h"

namespace plyground::territory::planner {

/// A plan in the making. Its schedule is always complete and free of failing actions.
struct Draft {
  /// Everybody stays.
  explicit Draft(const Site& site) : schedule(site), appraisal(Appraisal(site).after(schedule)) {}

  Schedule schedule;
  Appraisal appraisal;
  std::vector<Loop> loops;
};

/// The draft with some loops' walls added after each mason's jobs, or unchanged if that is no
/// better. Everybody is routed afresh, in a few orders, so that the idle make way.
Draft with_loops(const Draft& draft, std::span<const Loop> loops, Random& random);

/// Plays the draft in the real rules.
Plan play_out(const Draft& draft);

}  // namespace plyground::territory::planner
