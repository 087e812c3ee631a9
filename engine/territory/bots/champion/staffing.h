// Turning walls and areas into jobs on a plan's routes.
#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// Puts each job, in random order, where it costs least: partly in walking, and partly, by a random
/// weight, in the delay to it and those after it. False if one fits nowhere. O(jobs²).
bool place_all(Plan& plan, std::span<Job> jobs, const Outlook& outlook, Random& random);

/// Schedules the routes that have changed.
void schedule_changes(Plan& plan, const Outlook& outlook);

/// Takes the jobs on some cells off their routes.
void dismiss(Plan& plan, const Bitboard& cells);

/// Changes the jobs so that the plan encloses `area` in place of `plan.inside`, or as nearly that
/// as walls can stand. False if the walls cannot all be built in time.
bool reshape(Plan& plan, Bitboard area, const Outlook& outlook, Random& random);

}  // namespace plyground::territory::champion
