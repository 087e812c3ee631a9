#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// An earlier turn's plan, without the jobs that are done or barred, and with any gaps that the
/// opponent has made in its rings mended, and any ring at hand closed, if that pays. Any routes and
/// `inside` are safe to pass.
Plan resume(const Plan& earlier, const Outlook& outlook, Random& random);

/// The best plan that simulated annealing finds from an appraised one in so many edits, or until
/// the time of `effort` is up.
Plan improve(Plan plan, const Outlook& outlook, int edits, Random& random,
             const BotSettings& effort);

}  // namespace plyground::territory::champion
