#include "cli/client/turn_clock.h"

#include <algorithm>

namespace plyground::cli::client {
namespace {

constexpr int kDriftPercent = 1;
constexpr std::chrono::milliseconds kLongestStep(250);

}  // namespace

bool TurnClock::observe(int played, Instant sent, Instant received) {
  if (played_ >= 0 && played > played_) {
    const Duration drift = (played - played_) * turn_time_ * kDriftPercent / 100;
    earliest_start_ -= drift;
    latest_start_ += drift;
  }
  const Instant earliest = sent - (played + 1) * turn_time_;
  const Instant latest = received - played * turn_time_;
  const bool agrees = is_set_ && earliest <= latest_start_ && latest >= earliest_start_;
  earliest_start_ = agrees ? std::max(earliest_start_, earliest) : earliest;
  latest_start_ = agrees ? std::min(latest_start_, latest) : latest;
  played_ = played;
  is_set_ = true;
  return agrees;
}

void TurnClock::observe_beginning(int played, Instant time) {
  earliest_start_ = time - played * turn_time_;
  latest_start_ = Instant::max();
  played_ = -1;
  is_set_ = true;
}

Instant TurnClock::next_poll(int played) const {
  const Duration doubt = latest_start_ - earliest_start_;
  return earliest_end(played) + std::min<Duration>(doubt / 2, kLongestStep);
}

}  // namespace plyground::cli::client
