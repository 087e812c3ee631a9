#pragma once

#include "cli/client/match_follower.h"
#include "cli/players/player.h"

namespace plyground::cli::client {

struct PlayOptions {
  int seed = 0;
  Duration patience{};
  std::string link_base;
};

/// Plays one match on a server to its end.
class MatchPlayer {
 public:
  MatchPlayer(const Account& account, const territory::Record& listing,
              std::unique_ptr<Player> player, PlayOptions options);

  /// Prints the result and the link, or fails if the server stays out of reach.
  Result<void> run();

 private:
  /// The bot's answer to a position.
  struct Move {
    territory::Position position;
    territory::TurnPlan plan;
    bool is_in_doubt = false;  // the server may hold another plan, or none
  };

  Result<void> follow();
  void think();
  void deliver();
  void check_last_move();
  Instant deadline() const;

  Channel channel_;
  Channel draft_channel_;  // so that a draft that is stuck does not hold up the final plan
  MatchFollower follower_;
  std::unique_ptr<Player> player_;
  PlayOptions options_;
  std::optional<Move> move_;
};

}  // namespace plyground::cli::client
