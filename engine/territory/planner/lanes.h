// The dynamic programme keeps its values in 16 bits, so that one 128-bit instruction, natively or
// in WebAssembly, advances eight of them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace plyground::territory::planner {

using Value = std::int16_t;

/// Values saturate at kValueLimit and are dropped below its negative. Any two of them, kNoValue
/// included, add without overflow, and a sum with kNoValue is always dropped.
inline constexpr Value kValueLimit = 8000;
inline constexpr Value kNoValue = -16384;

constexpr Value to_value(int sum) {
  return sum < -kValueLimit ? kNoValue : static_cast<Value>(std::min<int>(sum, kValueLimit));
}

/// `Count` values, a multiple of eight, that are worked on together. They start as kNoValue.
template <int Count>
class Lanes {
 public:
  Lanes() { vectors_.fill(Vector{} + kNoValue); }

  Value operator[](int lane) const { return vectors_[lane / kWidth][lane % kWidth]; }
  void set(int lane, Value value) { vectors_[lane / kWidth][lane % kWidth] = value; }

  /// Raises each lane to the other's plus `gain`, where that is more.
  void raise(const Lanes& other, Value gain) {
    for (int i = 0; i < kVectors; ++i) vectors_[i] = max(vectors_[i], other.vectors_[i] + gain);
  }

  /// Raises each lane to the sum of the others', where that is more.
  void raise(const Lanes& a, const Lanes& b) {
    for (int i = 0; i < kVectors; ++i) {
      vectors_[i] = max(vectors_[i], a.vectors_[i] + b.vectors_[i]);
    }
  }

  /// Applies `to_value` to each lane, as is needed between two additions.
  void normalise() {
    const Vector limit = Vector{} + kValueLimit;
    for (Vector& vector : vectors_) {
      vector = vector < -limit ? Vector{} + kNoValue : (vector > limit ? limit : vector);
    }
  }

  /// Whether no lane holds a value.
  bool empty() const {
    Vector highest = vectors_[0];
    for (int i = 1; i < kVectors; ++i) highest = max(highest, vectors_[i]);
    const auto held = __builtin_bit_cast(Words, highest >= -(Vector{} + kValueLimit));
    return (held[0] | held[1]) == 0;
  }

 private:
  using Vector = Value __attribute__((vector_size(16)));
  using Words = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int kWidth = sizeof(Vector) / sizeof(Value);
  static constexpr int kVectors = Count / kWidth;

  static Vector max(Vector a, Vector b) { return a > b ? a : b; }

  std::array<Vector, kVectors> vectors_;
};

}  // namespace plyground::territory::planner
