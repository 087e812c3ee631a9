#include "plyground/speed/batch_avx2.h"

// Here first, so that only Lockstep itself is compiled for AVX2.
#include <array>
#include <bit>
#include <cstring>

#if defined(__clang__) && defined(__x86_64__)
#define PLY_HAS_AVX2
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "plyground/speed/lockstep.h"
#pragma clang attribute pop
#endif

namespace plyground::speed {

bool play_with_avx2([[maybe_unused]] std::span<const Deal, kAvx2Lanes> deals,
                    [[maybe_unused]] const Durations& durations,
                    [[maybe_unused]] std::span<Outcome, kAvx2Lanes> outcomes) {
#ifdef PLY_HAS_AVX2
  if (__builtin_cpu_supports("avx2")) {
    Lockstep<kAvx2Lanes>::play(deals, durations, outcomes);
    return true;
  }
#endif
  return false;
}

}  // namespace plyground::speed
