// Turning walls and areas into jobs on a plan's routes.
#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// Puts a job where it costs least. The more `haste`, from 0 to kFullHaste, the more it counts when
/// jobs get done, beside how much walking they add. False if it fits nowhere. O(jobs).
bool place(Plan& plan, Job job, int haste, const Outlook& outlook);
inline constexpr int kFullHaste = 16;

/// Takes the jobs on some cells off their routes.
void dismiss(Plan& plan, const Bitboard& cells);

/// Changes the jobs so that the plan encloses `area` in place of `plan.inside`, or as nearly that
/// as walls can stand. False if the walls cannot all be built in time.
bool reshape(Plan& plan, Bitboard area, const Outlook& outlook, Random& random);

}  // namespace plyground::territory::champion
