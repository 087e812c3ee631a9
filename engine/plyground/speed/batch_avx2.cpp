#include "plyground/speed/batch.h"

// Here first, so that only Lockstep itself is compiled for AVX2. For the same reason, this file
// must be a translation unit of its own.
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "plyground/base/avx2.h"

#ifdef PLY_MAY_USE_AVX2
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "plyground/speed/lockstep.h"
#pragma clang attribute pop
#endif

namespace plyground::speed {

bool Batch::play_with_avx2([[maybe_unused]] std::span<Outcome, kLanes> outcomes) const {
#ifdef PLY_MAY_USE_AVX2
  if (__builtin_cpu_supports("avx2")) {
    play_in_lockstep<kLanes>(waiting_, count_, durations_, outcomes);
    return true;
  }
#endif
  return false;
}

}  // namespace plyground::speed
