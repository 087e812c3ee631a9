#pragma once

#include "cli/clock.h"

namespace plyground::cli::client {

/// Works out when a server's turns end, which the protocol never says.
///
/// A reply that shows `played` turns was made between its request's sending and its arrival, and so
/// bounds the match's start from both sides. This keeps the tightest bounds, loosens them a little
/// each turn in case the two clocks drift, and starts afresh when a reply contradicts them.
class TurnClock {
 public:
  explicit TurnClock(Duration turn_time) : turn_time_(turn_time) {}

  /// False if that is not what the bounds so far allow, as after a restart of the server.
  bool observe(int played, Instant sent, Instant received);
  /// Starts afresh from knowing that the turn after `played` turns began no sooner than `time`.
  void observe_beginning(int played, Instant time);

  /// Bounds on when the turn that follows `played` turns ends. These need an `observe`.
  Instant earliest_end(int played) const { return earliest_start_ + (played + 1) * turn_time_; }
  Instant latest_end(int played) const { return latest_start_ + (played + 1) * turn_time_; }

  /// When to ask whether it has ended: a time that also narrows the bounds.
  Instant next_poll(int played) const;

 private:
  Duration turn_time_;
  Instant earliest_start_{};
  Instant latest_start_{};
  int played_ = -1;
  bool is_set_ = false;
};

}  // namespace plyground::cli::client
