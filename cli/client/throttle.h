#pragma once

#include <algorithm>
#include <mutex>

#include "cli/clock.h"

namespace plyground::cli::client {

/// Spaces out the requests of all of a client's matches. Thread-safe.
class Throttle {
 public:
  explicit Throttle(int requests_per_second)
      : gap_(Duration(std::chrono::seconds(1)) / requests_per_second) {}

  /// Books a request, and gives the time from which it may go.
  Instant book(Instant now) {
    const std::scoped_lock lock(mutex_);
    const Instant slot = std::max(now, next_slot_);
    next_slot_ = slot + gap_;
    return slot;
  }

 private:
  Duration gap_;
  std::mutex mutex_;
  Instant next_slot_{};
};

}  // namespace plyground::cli::client
