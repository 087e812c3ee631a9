#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plyground/speed/trace.h"

namespace plyground::speed {

/// A stretch of time: a robot's job or wait, or a card's stay on top of a pile.
struct Bar {
  Event start;    // for a pile, the landing
  int event = 0;  // the index of `start`
  int end_ms = 0;
  std::optional<int> cancel;  // the index of the event that cut it short
};

/// Two cards made for one pile, and one of them landed.
struct Race {
  int time_ms = 0;
  Robot loser = Robot::kA;
  Robot pile = Robot::kA;
  int margin_ms = 0;  // how much later the loser's card was due
  int move = 0;       // the index of the event that began the loser's move
};

/// A trace, laid out in time.
struct Timeline {
  PerRobot<std::vector<Bar>> jobs;
  PerRobot<std::vector<Bar>> tops;
  std::vector<Race> races;
  std::vector<int> dead_ends_ms;
  std::vector<int> instants_ms;  // each time at which something happens, once
  int end_ms = 0;

  /// The bar that the event of this index begins, if any.
  const Bar* find(int event) const;
};

/// Takes any events in order of time, even if they break the rules or leave some out. O(events).
Timeline lay_out(std::span<const Event> events);

}  // namespace plyground::speed
