#pragma once

#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {

/// What happens at the step, and why.
Message tell_step(const Moment& moment);

/// A position in words.
Message tell_position(const invisible::Position& position);

/// Why the run gives no answer, or else its answer against the solver's. For a run that is done.
Message tell_answer(const Moment& moment);

}  // namespace plyground::web::explorer
