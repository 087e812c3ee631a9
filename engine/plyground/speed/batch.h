#pragma once

#include <array>
#include <functional>
#include <span>

#include "plyground/speed/rules.h"

namespace plyground::speed {

/// Gives `play`'s outcomes several times faster, for files of many deals. Which job ends next is
/// unpredictable, so one game at a time is mostly mispredicted branches; this plays a few side by
/// side in the lanes of a vector, with no branch at all.
class Batch {
 public:
  static constexpr int kLanes = 32;
  using Report = std::function<void(const Outcome&)>;

  Batch(const Durations& durations, Report report);

  /// Outcomes are reported in the order of their deals, the last ones only on `finish`.
  void add(const Deal& deal);
  void finish();

 private:
  /// Plays all that wait at once. False, having done nothing, where AVX2 is not to be had.
  bool play_with_avx2(std::span<Outcome, kLanes> outcomes) const;

  int unit_ms_ = 0;      // the longest time that divides every duration
  Durations durations_;  // in that unit
  Report report_;
  std::array<Deal, kLanes> waiting_;
  int count_ = 0;
};

}  // namespace plyground::speed
