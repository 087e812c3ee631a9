// One team's program in the workshop, where a person may ask about any position in any order.
#pragma once

#include "plyground/arena/sandbox_session.h"

namespace plyground::arena {

/// Says which requests bring a running program to a position, so that one which remembers its
/// earlier turns answers as it would in the match.
class SandboxSeat {
 public:
  /// Aims at the turn after the record's last, which is within its limit. The team's earlier turns
  /// that the program has not been asked come first, if it `catches_up`. Returns whether the
  /// program can go on; if not, the caller starts it afresh.
  bool begin(territory::Record record, int seed, bool catches_up);

  /// Including the one that is wanted.
  int requests_left() const;

  /// While there are any. Each line is followed by its `judge`.
  std::string next_request();
  TurnResult judge(const Exchange& exchange) { return session_.judge(exchange); }

  std::chrono::milliseconds time() const;
  int seed() const { return seed_; }

 private:
  SandboxSession session_;
  territory::Record record_;
  int seed_ = -1;
  int next_ = 0;  // how many turns the next request has behind it
};

}  // namespace plyground::arena
