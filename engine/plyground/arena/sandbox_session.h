// The referee's side of the protocol for a program in the page's sandbox. That hands over a whole
// turn at once, where a child process is read line by line; the verdicts are the same.
#pragma once

#include <cstdint>
#include <string>

#include "plyground/arena/match_runner.h"

namespace plyground::arena {

/// What a program did from being sent a line until it wanted another.
struct Exchange {
  enum class End : std::uint8_t { kWaiting, kTimedOut, kEnded };

  std::string output;
  std::string errors;
  End end = End::kWaiting;
  std::string cause;  // of its ending, in words
};

/// For one seat of one match. After a fault the caller starts the program afresh.
class SandboxSession {
 public:
  /// The line to send.
  std::string ask(const BotRequest& request);

  TurnResult judge(const Exchange& exchange);

 private:
  Result<void> read_replies(const Exchange& exchange, TurnResult& result);

  BotSession session_;
  std::string unread_;  // printed after a reply, or without a line feed
  std::int64_t time_ms_ = 0;
};

}  // namespace plyground::arena
