#pragma once

#include "cli/players/player.h"
#include "cli/process/child_process.h"

namespace plyground::cli {

/// A program that speaks the line protocol. After a fault it is killed, and it is started afresh
/// for its next turn.
class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(std::vector<std::string> command, Timing timing)
      : command_(std::move(command)), timing_(timing) {}

  Result<void> start();
  Answer think(const Question& question) override;
  Duration retire() override;

 private:
  Result<void> converse(const Question& question, territory::Orders& orders);
  Duration allowance(const Question& question) const;
  ChildProcess::Read read_line(std::string& line, Instant deadline, const std::stop_token& stop);

  std::vector<std::string> command_;
  Timing timing_;
  std::unique_ptr<ChildProcess> child_;
  bool has_answered_ = false;  // since it was last started
  Duration cpu_time_{};
};

}  // namespace plyground::cli
