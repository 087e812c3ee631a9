// Games among bots, as a machine that never waits. Any number may be under way at once:
//
//   while (const std::optional<int> number = tournament.next_game()) {
//     ScheduledGame game = tournament.set_up(*number);
//     while (!game.match.is_over()) {
//       const TurnResult result = ask(game.bot_to_move(), game.match.request());
//       tournament.add_turn(*number, game.bot_to_move(), result);
//       game.match.submit(result);
//     }
//     tournament.add_game(game.result(link_to(game.match.record()), translate));
//   }
//   const League league(tournament.results(), test);
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "plyground/arena/league.h"
#include "plyground/arena/match_runner.h"
#include "plyground/arena/results.h"
#include "plyground/arena/spsa.h"
#include "plyground/arena/tally.h"

namespace plyground::arena {

/// Every `count`th pair, starting from the `index`th, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;

  bool holds(int pair) const { return pair % count == index - 1; }
};

/// Reads "I/N".
Result<Shard> read_shard(std::string_view text);

struct NamedField {
  std::string name;
  territory::Match match;
};

struct ScheduledGame {
  int number = 0;
  std::string field;
  int seed = 0;
  std::array<int, 2> bot_of_team{};
  MatchRunner match;
  std::optional<Pairing> pairing;  // as in GameResult

  int seat_of(territory::Team team) const {
    return bot_of_team[team] < bot_of_team[1 - team] ? kBotA : kBotB;
  }
  int bot_to_move() const { return bot_of_team[match.mover()]; }
  /// Once the match is over. `link` opens its record.
  GameResult result(std::string link, const Translate& translate) const;
};

/// A bot that cannot play at all, so that its forfeits say nothing of its strength.
struct DeadBot {
  int bot = 0;
  TurnResult first_turn;
};

class Tournament {
 public:
  /// Schedules the shard's games that `results` plans and lacks. `fields` are those that its
  /// conditions list. A sequential test needs every pair, and so the whole as its shard. Of a
  /// tuning run it schedules only the next round.
  explicit Tournament(Results results, std::vector<NamedField> fields = {}, Shard shard = {});

  int scheduled_games() const { return static_cast<int>(queue_.size()); }
  /// The number of a game to play. Nothing once all have been handed out, or it has stopped.
  std::optional<int> next_game();
  /// Reads only what never changes, so it may run beside the other calls.
  ScheduledGame set_up(int number) const;

  /// These two are ignored once it has stopped.
  void add_turn(int game, int bot, const TurnResult& result);
  void add_game(GameResult game);
  /// The games that have come to count since the last call, to be stored. Games are held back
  /// while there is a `dead_bot`, so that a broken set-up leaves no results behind. A shard holds
  /// none back, since the bot may have answered in another.
  std::vector<GameResult> take_new_games() { return std::exchange(new_games_, {}); }

  /// Keeps in `results` only the games before the first unfinished one, or else those that end
  /// soon, as by a crash, would be likelier to count.
  void stop();
  /// By `stop`, by the end of the sequential test, or as a dead bot has had its chances. Games
  /// under way are then of no use.
  bool has_stopped() const { return has_stopped_; }

  /// A bot that has failed, and answered no turn so far, in these games or in those it came with.
  std::optional<DeadBot> dead_bot() const;
  const Results& results() const { return results_; }

 private:
  struct Liveness {
    bool has_answered = false;
    std::optional<TurnResult> first_failure;
    std::map<int, int> timeouts;  // by game
  };

  void update();

  Results results_;
  std::vector<NamedField> fields_;
  Shard shard_;
  std::optional<Spsa> spsa_;
  std::vector<int> queue_;
  std::size_t next_ = 0;
  std::vector<Liveness> liveness_;
  std::vector<GameResult> held_games_;
  std::vector<GameResult> new_games_;
  int trial_games_ = 0;  // the first so many of the queue are a dead bot's chances
  int trial_games_ended_ = 0;
  Tally tally_;  // for the sequential test
  int tested_pairs_ = 0;
  bool has_stopped_ = false;
};

}  // namespace plyground::arena
