#pragma once

#include "cli/players/player.h"
#include "cli/process/child_process.h"

namespace plyground::cli {

/// A program that speaks the line protocol. After a fault it is killed and started afresh.
///
/// Under a hard limit, lateness is the exception: the program is asked nothing more until its late
/// answer has come, and is killed only if it seems to hang.
class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(std::vector<std::string> command, Timing timing)
      : command_(std::move(command)), timing_(timing) {}

  Result<void> start();
  arena::TurnResult think(const arena::BotRequest& request, const ThinkOptions& options) override;
  Duration finish() override;

 private:
  /// A request whose time has run out.
  struct Overdue {
    Instant asked_at;
    Instant hung_at;
  };

  Result<void> converse(arena::BotRequest request, const ThinkOptions& options,
                        arena::TurnResult& result);
  Result<void> await_overdue(Instant deadline, const std::stop_token& stop,
                             arena::TurnResult& result);
  Result<std::optional<arena::BotReply>> next_reply(Instant deadline, const std::stop_token& stop);
  Result<void> time_out(Duration time, Instant deadline, arena::TurnResult& result);
  void kill(arena::TurnResult& result);

  std::vector<std::string> command_;
  Timing timing_;
  std::unique_ptr<ChildProcess> child_;
  arena::BotSession session_;
  std::optional<Overdue> overdue_;
  /// How long a late first answer took. That is what a restart would cost, so it is worth waiting.
  Duration start_up_time_{};
  /// How overdue a first answer may be. It doubles when it is passed, so that any start will fit.
  Duration start_up_timeout_ = std::chrono::seconds(10);
  Duration cpu_time_{};
};

}  // namespace plyground::cli
