#pragma once

// The event simulation, a line of its loop at a time. Links count these steps.

#include <optional>
#include <span>
#include <vector>

#include "plyground/speed/reasons.h"

namespace plyground::speed {

/// A rule that decides where two things could otherwise happen.
enum class TieBreak : std::uint8_t {
  kSameInstant,   // both jobs end before either robot decides
  kLeftLands,     // of two cards that reach a pile at once
  kRightPile,     // where cards fit both piles
  kLowerRank,     // of several cards that fit
  kWeakerSuit,    // of several of that rank
  kStrongerCard,  // where both robots finish at once
};

struct Step {
  int time_ms = 0;
  int jumps = 0;    // of the clock, so far
  int from_ms = 0;  // where its latest jump started

  /// None at the very start, and where the clock jumps. A robot that goes on waiting has an event
  /// at each instant, though a trace lists only the first.
  std::optional<Event> event;

  /// After the step: how each job that is under way began, the one due first in front.
  std::vector<Event> queue;

  /// The job that the step took out of the queue.
  std::optional<Event> ended;

  std::vector<TieBreak> tie_breaks;
  Message why;
};

inline constexpr int kMaxStep = 10'000;  // far more than a whole pack takes

/// The steps of the robots' game. O(events).
std::vector<Step> steps_of(const Trace& trace, const Wording& wording = {});

/// The step to show at a time: `wanted` if that is of the latest instant, and else its first step.
int step_at(std::span<const Step> steps, int time_ms, int wanted);

}  // namespace plyground::speed
