// The dynamic programme keeps its values in 16 bits, so that one instruction advances eight of
// them, or sixteen with AVX2.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "plyground/base/avx2.h"
#include "plyground/base/vector.h"

namespace plyground::territory::planner {

using DpValue = std::int16_t;

/// Values saturate at kValueLimit and are dropped below its negative. Any two of them, kNoValue
/// included, add without overflow, and a sum with kNoValue is always dropped.
inline constexpr DpValue kValueLimit = 8000;
inline constexpr DpValue kNoValue = -16384;

constexpr DpValue to_value(int sum) {
  return sum < -kValueLimit ? kNoValue : static_cast<DpValue>(std::min<int>(sum, kValueLimit));
}

/// `Count` values, a multiple of 16, that are worked on together. They start as kNoValue.
template <int Count>
class alignas(Count * sizeof(DpValue)) ValueVector {
 public:
  ValueVector() {
    for (Simd& vector : vectors_) vector = Simd{} + kNoValue;
  }

  DpValue operator[](int lane) const { return vectors_[lane / kWidth][lane % kWidth]; }
  void set(int lane, DpValue value) { vectors_[lane / kWidth][lane % kWidth] = value; }

  /// Raises each lane to the other's plus `gain`, where that is more.
  void raise(const ValueVector& other, DpValue gain) {
    for (int i = 0; i < kVectors; ++i) raise_to(vectors_[i], other.vectors_[i] + gain);
  }

  /// Raises each lane to the sum of the others', where that is more.
  void raise(const ValueVector& a, const ValueVector& b) {
    for (int i = 0; i < kVectors; ++i) raise_to(vectors_[i], a.vectors_[i] + b.vectors_[i]);
  }

  /// Applies `to_value` to each lane, as is needed between two additions.
  void normalise() {
    const Simd limit = Simd{} + kValueLimit;
    for (Simd& vector : vectors_) {
      vector = vector < -limit ? Simd{} + kNoValue : (vector > limit ? limit : vector);
    }
  }

  /// Whether no lane holds a value.
  bool empty() const {
    Simd highest = vectors_[0];
    for (int i = 1; i < kVectors; ++i) raise_to(highest, vectors_[i]);
    const auto held = __builtin_bit_cast(Words, highest >= -(Simd{} + kValueLimit));
    std::uint64_t any = 0;
    for (int i = 0; i < kWords; ++i) any |= held[i];
    return any == 0;
  }

 private:
#ifdef PLY_MAY_USE_AVX2
  static constexpr int kWidth = 16;  // which Clang halves where there is no AVX2
#else
  static constexpr int kWidth = 8;
#endif
  static constexpr int kVectors = Count / kWidth;
  static constexpr int kWords = kWidth * sizeof(DpValue) / sizeof(std::uint64_t);
  using Simd = typename Vector<DpValue, kWidth>::Type;
  using Words = typename Vector<std::uint64_t, kWords>::Type;

  // By reference, since a vector is passed one way with AVX2 and another without.
  static void raise_to(Simd& a, const Simd& b) { a = a > b ? a : b; }

  std::array<Simd, kVectors> vectors_;
};

/// Calls `work` in a copy compiled for AVX2, where there is AVX2. That holds only for what is
/// inlined, so mark the functions with its loops `always_inline`.
template <typename Work>
void with_widest_vectors(Work work) {
#ifdef PLY_MAY_USE_AVX2
  if (__builtin_cpu_supports("avx2")) {
    [&] [[gnu::target("avx2"), gnu::flatten]] { work(); }();
    return;
  }
#endif
  work();
}

}  // namespace plyground::territory::planner
