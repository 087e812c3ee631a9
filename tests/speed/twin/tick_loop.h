#pragma once

#include "plyground/speed/rules.h"

namespace plyground::test {

/// Speed played tick by tick, in the plainest way and sharing no logic with the engine.
speed::Outcome play_by_ticks(const speed::Deal& deal, const speed::Durations& durations = {});

}  // namespace plyground::test
