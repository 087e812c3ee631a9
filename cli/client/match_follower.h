#pragma once

#include "cli/client/channel.h"
#include "cli/client/turn_clock.h"

namespace plyground::cli::client {

/// Keeps up with one match on a server. It believes each reply over its own expectations, so that
/// lost replies, missed turns and restarts need no handling of their own.
class MatchFollower {
 public:
  /// `patience` is how long the server may fail without a break.
  MatchFollower(Channel& channel, const territory::Record& listing, Duration patience);

  /// Asks until it has the board. False if the match is over and no longer shown.
  Result<bool> refresh();

  const territory::Progress& progress() const { return progress_; }
  bool has_seen_board() const { return has_seen_board_; }
  /// Whether a turn ends with its first plan.
  bool is_fast() const { return is_fast_; }
  /// Whether the last `refresh` met anything that suggests a restart, which loses a pending plan.
  bool was_disturbed() const { return was_disturbed_; }

  /// Bounds on the end of the turn in play.
  Instant earliest_end() const { return clock_.earliest_end(progress_.position.turn); }
  Instant latest_end() const { return clock_.latest_end(progress_.position.turn); }
  Instant next_poll() const;

 private:
  Result<void> take_board(const Exchange& exchange);
  bool is_over(const Exchange& too_early) const;
  void update_listing();

  Channel& channel_;
  territory::Progress progress_;
  Duration patience_;
  TurnClock clock_;
  Instant last_request_{};
  Instant earliest_finish_ = Instant::max();
  bool has_seen_board_ = false;
  bool is_fast_ = false;
  bool was_disturbed_ = false;
};

}  // namespace plyground::cli::client
