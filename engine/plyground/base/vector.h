#pragma once

namespace plyground {

/// A SIMD vector. It is a template of its own, since g++ drops a dependent vector size from an
/// alias beside its use.
template <typename Number, int kLanes>
struct Vector {
  using Type [[gnu::vector_size(kLanes * sizeof(Number))]] = Number;
};

}  // namespace plyground
