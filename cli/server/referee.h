#pragma once

#include "cli/clock.h"
#include "plyground/territory/formats/progress.h"

namespace plyground::cli::server {

enum class Phase {
  kWaiting,
  kPlaying,
  kShowingEnd,  // for one more turn's time, the final board can still be fetched
  kClosed,
};

constexpr bool is_finished(Phase phase) { return phase >= Phase::kShowingEnd; }

/// The turns and the clock of one match. It is told the time, and knows no threads or sockets.
class Referee {
 public:
  /// In `fast` mode a turn ends with its first plan, or else by the clock as usual.
  Referee(territory::Record record, bool fast);

  /// Sets the time at which a waiting match begins.
  void start_at(Instant start) { next_change_ = start; }

  /// Plays every turn that is due. Each ends a whole turn after the last, so no delay builds up.
  void advance(Instant now);

  /// Takes a team's plan for the turn in play, in place of any earlier one. `advance` first.
  Result<void> submit(territory::Team team, const territory::TurnPlan& plan, Instant now);

  const territory::Progress& progress() const { return progress_; }
  Phase phase() const { return phase_; }
  /// When the match begins or the turn ends; Instant::max() if nothing is due.
  Instant next_change() const { return next_change_; }

 private:
  void step(Instant time);

  territory::Progress progress_;
  bool fast_;
  Phase phase_ = Phase::kWaiting;
  Instant next_change_ = Instant::max();
  territory::Orders pending_{};
};

}  // namespace plyground::cli::server
