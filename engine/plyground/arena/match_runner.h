// One match between two bots, as a machine that never waits:
//
//   MatchRunner match({territory::generate_field(1)});
//   while (!match.is_over()) {
//     match.submit({ask_built_in(bots[match.mover()], match.request()).orders});
//   }
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "plyground/arena/bot_protocol.h"
#include "plyground/territory/score.h"

namespace plyground::arena {

/// What came of asking a bot.
struct TurnResult {
  territory::Orders orders{};
  std::optional<Message> fault;  // what went wrong; the orders are then its last draft, or stays
  bool timed_out = false;        // it had used up its time by then
  std::string errors;            // what a program wrote to standard error
  Result<std::vector<territory::BotMark>> marks;

  /// A later reply replaces an earlier one.
  void take(BotReply reply) {
    orders = reply.plan.orders;
    marks = std::move(reply.marks);
  }
};

/// How one bot fared in one game.
struct Performance {
  territory::Score score;
  int turns = 0;
  int failed_actions = 0;
  int faults = 0;
  std::string first_fault;  // a sentence
  std::int64_t cpu_us = 0;

  bool operator==(const Performance&) const = default;
};

/// The caller's catalogue, which turns a message into a sentence.
using Translate = std::function<std::string(const Message&)>;

/// What is kept of a turn beside its orders. `seed` is the request's.
territory::BotOutput output_of(const TurnResult& result, int seed, const Translate& translate);

class MatchRunner {
 public:
  /// Goes on after the record's turns, with its `turn_seconds` for each unless `time` is given.
  /// `seed` is below 2^30.
  explicit MatchRunner(territory::Record record, int seed = 0,
                       std::optional<std::chrono::milliseconds> time = {});

  bool is_over() const { return request_.progress.position.turn >= record().match.turn_limit; }

  /// Until it is over: whom to ask next, and what.
  territory::Team mover() const { return request_.progress.position.mover; }
  const BotRequest& request() const { return request_; }

  /// Puts these in each of a team's requests from now on.
  void set_parameters(territory::Team team, territory::ParameterValues values);

  /// Plays the mover's turn.
  void submit(const TurnResult& result);

  const territory::Record& record() const { return request_.progress.record; }
  /// Its CPU time is left for the caller to fill in.
  Performance performance(territory::Team team, const Translate& translate) const;

  /// One for each turn of the record, or none if no bot has printed, marked or failed.
  std::vector<territory::BotOutput> outputs(const Translate& translate) const;

 private:
  struct Remark {
    int turn = 0;
    int seed = 0;
    TurnResult result;
  };

  void address_request();

  BotRequest request_;
  int seed_;
  std::array<territory::ParameterValues, 2> parameters_;
  std::array<Performance, 2> counts_;
  std::array<std::optional<Message>, 2> first_faults_;
  std::vector<Remark> remarks_;  // the turns with more than orders
};

}  // namespace plyground::arena
