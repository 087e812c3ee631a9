// What wavefront.h includes comes first, so that only Wavefront itself is compiled for AVX2. For
// the same reason, this file must be a translation unit of its own.
#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include "plyground/base/avx2.h"
#include "plyground/invisible/sweep.h"

#ifdef PLY_MAY_USE_AVX2
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "plyground/invisible/wavefront.h"
#pragma clang attribute pop
#endif

namespace plyground::invisible {

bool Sweep::advance_with_avx2([[maybe_unused]] const Decks& decks,
                              [[maybe_unused]] const Table& table) {
#ifdef PLY_MAY_USE_AVX2
  if (__builtin_cpu_supports("avx2")) {
    Wavefront<4>::advance(*this, decks, table);
    return true;
  }
#endif
  return false;
}

}  // namespace plyground::invisible
