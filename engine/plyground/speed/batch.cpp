#include "plyground/speed/batch.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "plyground/speed/lockstep.h"

namespace plyground::speed {
namespace {

constexpr int kPortableBytes = 16;  // of a vector that every target has

}  // namespace

Batch::Batch(const Durations& durations, Report report)
    : durations_(durations), report_(std::move(report)) {
  for (const auto field : kDurationFields) unit_ms_ = std::gcd(unit_ms_, durations.*field);
  for (const auto field : kDurationFields) durations_.*field /= unit_ms_;
}

void Batch::add(const Deal& deal) {
  assert(is_valid(deal));
  waiting_[count_++] = deal;
  if (count_ == kLanes) finish();
}

void Batch::finish() {
  if (count_ == 0) return;
  std::fill(waiting_.begin() + count_, waiting_.end(), waiting_.front());
  std::array<Outcome, kLanes> outcomes;
  // A few deals are no quicker in wider vectors, and this way every machine tests both widths.
  if (count_ <= kPortableBytes || !play_with_avx2(outcomes)) {
    play_in_lockstep<kPortableBytes>(waiting_, count_, durations_, outcomes);
  }
  for (Outcome& outcome : std::span(outcomes).first(count_)) {
    outcome.end_ms *= unit_ms_;
    report_(outcome);
  }
  count_ = 0;
}

}  // namespace plyground::speed
