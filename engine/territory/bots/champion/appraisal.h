#pragma once

#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// Schedules a plan's changed routes and works out what it is worth: each gain, less for coming
/// late and for the chance that the opponent breaks its ring first.
/// One flood fill, then O(jobs + enclosed cells).
void appraise(Plan& plan, const Outlook& outlook);

/// The areas that a plan closes, the last first.
std::vector<Ring> rings_of(Plan plan, const Outlook& outlook);

}  // namespace plyground::territory::champion
