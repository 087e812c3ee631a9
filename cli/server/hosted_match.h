#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>

#include "cli/server/growing_record.h"
#include "cli/server/referee.h"

namespace plyground::cli::server {

/// All that anyone may know of a match at one moment. A pending plan is no part of it.
struct Snapshot {
  territory::Progress progress;
  Phase phase = Phase::kWaiting;
  Instant next_change;
  std::array<std::string, 2> states;  // the reply to GET /matches/{id} for each team
  Result<void> saved;

  int turn() const { return progress.position.turn; }
};

/// A match that many threads share. Every call first plays the turns that are due, so no thread
/// can hold up the clock, and nobody is shown a turn before it is on disk.
class HostedMatch {
 public:
  using View = std::shared_ptr<const Snapshot>;

  HostedMatch(territory::Record record, bool fast);

  /// Writes the record there, now and after each turn.
  Result<void> save_to(std::string path);
  void start_at(Instant start);

  View look();
  /// Waits until `is_ready`, the deadline or the stop, and gives the match as it is then.
  View await(const std::function<bool(const Snapshot&)>& is_ready, Instant deadline,
             const std::stop_token& stop = {});

  /// Gives the Unix time in milliseconds, which is higher for each plan that replaces another.
  Result<std::int64_t> submit(territory::Team team, const territory::TurnPlan& plan);

 private:
  void catch_up(Instant now);
  void publish();

  std::mutex mutex_;
  std::condition_variable_any changed_;
  Referee referee_;
  GrowingRecord record_;
  std::string path_;
  View view_;
  std::int64_t last_accepted_ms_ = 0;
};

}  // namespace plyground::cli::server
