// Plays a tournament's games, one at a time. web/arena/messages.ts has the types of what passes.
#include <array>
#include <cmath>
#include <optional>

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "plyground/api/arena.h"
#include "plyground/arena/sandbox_session.h"
#include "plyground/territory/bots/roster.h"
#include "web/arena/worker/exchange.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

class GamePlayer {
 public:
  GamePlayer(api::ArenaPlan plan, std::string address, bool japanese)
      : is_program_(std::move(plan.is_program)),
        tournament_(std::move(plan.results), std::move(plan.fields)),
        address_(std::move(address)),
        say_(std::cref(catalogue_for(japanese))) {}

  void start(int number) {
    game_ = tournament_.set_up(number);
    seats_ = {};
  }

  /// Plays built-in bots' turns until it is a program's, the game is over, or progress is due.
  val play_on() {
    constexpr double kReportMs = 200;
    const double began = emscripten_get_now();
    arena::MatchRunner& match = game_->match;
    while (!match.is_over() && !is_program_[game_->bot_to_move()] &&
           emscripten_get_now() - began < kReportMs) {
      play_built_in();
    }
    const territory::Match& played = match.record().match;
    Json step{{"share", static_cast<double>(played.turns.size()) / played.turn_limit}};
    if (match.is_over()) {
      step["results"] = heading_line(tournament_.results()) + game_line(result());
    } else if (is_program_[game_->bot_to_move()]) {
      step["ask"] = {{"bot", game_->bot_to_move()},
                     {"line", seats_[match.mover()].session.ask(match.request())}};
    }
    return value_of(step);
  }

  val answer(const val& exchange) {
    Seat& seat = seats_[game_->match.mover()];
    const arena::TurnResult turn = seat.session.judge(exchange_from(exchange));
    seat.took_ms += exchange["tookMs"].as<double>();
    game_->match.submit(turn);
    return value_of({{"fault", turn.fault ? say_(*turn.fault) : ""}, {"timedOut", turn.timed_out}});
  }

 private:
  struct Seat {
    territory::BotMemory memory;
    arena::SandboxSession session;
    double took_ms = 0;
  };

  void play_built_in() {
    Seat& seat = seats_[game_->match.mover()];
    const double asked = emscripten_get_now();
    const std::string& name = tournament_.results().conditions.bots[game_->bot_to_move()];
    territory::Decision decision = ask_built_in(*territory::find_bot(name), game_->match.request(),
                                                {.memory = std::move(seat.memory)});
    seat.memory = std::move(decision.memory);
    seat.took_ms += emscripten_get_now() - asked;
    game_->match.submit({decision.orders});
  }

  arena::GameResult result() const {
    arena::GameResult game = api::linked_result(*game_, address_, say_);
    for (const territory::Team team : territory::kTeams)
      game.bots[game_->seat_of(team)].cpu_us = std::llround(1000 * seats_[team].took_ms);
    return game;
  }

  std::vector<bool> is_program_;
  arena::Tournament tournament_;  // only sets games up; another worker schedules them
  std::string address_;
  arena::Translate say_;
  std::optional<arena::ScheduledGame> game_;
  std::array<Seat, 2> seats_;  // by team
};

std::optional<GamePlayer> game_player;

}  // namespace

EMSCRIPTEN_BINDINGS(game_player) {
  emscripten::function(
      "joinTournament", +[](const std::string& plan, std::string address, bool japanese) {
        game_player.emplace(*api::read_arena_plan(plan), std::move(address), japanese);
      });
  emscripten::function("startGame", +[](int number) { game_player->start(number); });
  emscripten::function("playOn", +[] { return game_player->play_on(); });
  emscripten::function(
      "answerTurn", +[](const val& exchange) { return game_player->answer(exchange); });
}

}  // namespace plyground::web
