#pragma once

#include <span>

#include "plyground/speed/rules.h"

namespace plyground::speed {

inline constexpr int kAvx2Lanes = 16;

/// Plays the deals at once. Returns false, having done nothing, where AVX2 is not to be had.
bool play_with_avx2(std::span<const Deal, kAvx2Lanes> deals, const Durations& durations,
                    std::span<Outcome, kAvx2Lanes> outcomes);

}  // namespace plyground::speed
