// The rules, once, behind `play` and both forms of `trace`.

#include <cassert>
#include <limits>
#include <utility>

#include "plyground/speed/duel.h"

namespace plyground::speed {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();

struct Player {
  std::array<std::optional<Card>, kHandSize> hand;
  std::span<const Card> deck;
  int unplayed = 0;
  Durations durations;

  Action job = Action::kWait;
  int due_ms = kNever;
  Card card;     // the one in flight, or the last to land
  int slot = 0;  // where that card came from, or is going

  bool idle() const { return due_ms == kNever; }
  bool must_draw() const { return !deck.empty() && !hand[slot]; }

  Card take_from_deck() {
    assert(!deck.empty());
    const Card top = deck.front();
    deck = deck.subspan(1);
    return top;
  }

  Card take_from_hand(int from) {
    assert(hand[from]);
    slot = from;
    return *std::exchange(hand[from], std::nullopt);
  }

  std::optional<int> slot_of_weakest_fit(Card top) const {
    std::optional<int> best;
    for (int at = 0; at < kHandSize; ++at) {
      if (hand[at] && fits(*hand[at], top) && (!best || hand[at] < hand[*best])) best = at;
    }
    return best;
  }
};

/// `record` is called with each event. One that does nothing compiles to nothing.
template <typename Record>
class Simulation {
 public:
  Simulation(const Deal& deal, const Durations& durations, Record record) : record_(record) {
    assert(is_valid(deal));
    for (const Robot robot : kRobots) {
      Player& player = players_[robot];
      player.deck = deal.deck(robot);
      player.unplayed = deal.counts[robot];
      player.durations = durations;
      for (auto& slot : player.hand) {
        if (!player.deck.empty()) slot = player.take_from_deck();
      }
    }
  }

  void seat_person(const Duel& duel) {
    person_ = Robot::kA;
    orders_ = duel.orders;
    last_ms_ = duel.played_ms;
    for (const auto job : kDurationFields) {
      int& ms = players_[Robot::kB].durations.*job;
      if (job != &Durations::flip_ms) ms = ms * duel.handicap_percent / kNoHandicapPercent;
    }
  }

  std::optional<Outcome> run() {
    for (const Robot robot : kRobots) flip(robot);
    while ((now_ms_ = next_instant()) <= last_ms_) {
      // 1. Contest, before any landing: the loser's card must not land too.
      const std::optional<Robot> loser = cancel_loser();
      // 2. Complete, for both robots, so that both decide on the same piles.
      for (const Robot robot : kRobots) complete(robot);
      // 3. End.
      if (const std::optional<Robot> won = winner()) {
        note(*won, Action::kWin);
        return Outcome{now_ms_, *won, races_};
      }
      // 4. Decide, or 5. restart from a dead end.
      const bool dead_end = !loser && is_stuck(Robot::kA) && is_stuck(Robot::kB);
      for (const Robot robot : kRobots) {
        if (dead_end) {
          flip(robot);
        } else if (robot == loser) {
          start(robot, Action::kReturn, players_[robot].card);
        } else if (players_[robot].idle()) {
          decide(robot);
        }
      }
    }
    return std::nullopt;
  }

 private:
  int next_instant() const {
    const int due_ms = std::min(players_[Robot::kA].due_ms, players_[Robot::kB].due_ms);
    const bool order_waits = !orders_.empty() && players_[*person_].idle();
    return order_waits ? std::min(due_ms, orders_.front().time_ms) : due_ms;
  }

  std::optional<Robot> cancel_loser() {
    const Player& a = players_[Robot::kA];
    const Player& b = players_[Robot::kB];
    // One robot's right pile is the other's left.
    const bool same_pile = is_move(a.job) && is_move(b.job) && a.job != b.job;
    if (!same_pile || std::min(a.due_ms, b.due_ms) != now_ms_) return std::nullopt;
    const bool a_lands = a.due_ms == b.due_ms ? a.job == Action::kMoveLeft : a.due_ms < b.due_ms;
    const Robot loser = a_lands ? Robot::kB : Robot::kA;
    players_[loser].due_ms = kNever;
    ++races_;
    note(loser, Action::kCancel);
    return loser;
  }

  void complete(Robot robot) {
    Player& player = players_[robot];
    if (player.due_ms != now_ms_) return;
    if (player.job == Action::kDraw || player.job == Action::kReturn) {
      assert(!player.hand[player.slot]);
      player.hand[player.slot] = player.card;
      note(robot, player.job == Action::kDraw ? Action::kDrawn : Action::kReturned);
    } else {
      Card& top = tops_[target_pile(robot, player.job)];
      // Had the pile changed since the move began, the move would have been cancelled.
      assert(player.job == Action::kFlip || fits(player.card, top));
      assert(player.unplayed > 0);
      top = player.card;
      --player.unplayed;
      note(robot, Action::kLand);
    }
    player.due_ms = kNever;
  }

  std::optional<Robot> winner() const {
    const Player& a = players_[Robot::kA];
    const Player& b = players_[Robot::kB];
    if (a.unplayed > 0 && b.unplayed > 0) return std::nullopt;
    const bool a_wins = a.unplayed == b.unplayed ? a.card > b.card : a.unplayed == 0;
    return a_wins ? Robot::kA : Robot::kB;
  }

  bool is_stuck(Robot robot) const {
    const Player& player = players_[robot];
    return player.idle() && !player.must_draw() && !player.slot_of_weakest_fit(tops_[robot]) &&
           !player.slot_of_weakest_fit(tops_[other(robot)]);
  }

  void decide(Robot robot) {
    Player& player = players_[robot];
    if (player.must_draw()) return start(robot, Action::kDraw, player.take_from_deck());
    const bool moved = robot == person_ ? follow_order(robot) : move_weakest(robot);
    if (moved || player.job == Action::kWait) return;
    player.job = Action::kWait;
    record_(Event{now_ms_, robot, Action::kWait});
  }

  bool move_weakest(Robot robot) {
    for (const Robot pile : {robot, other(robot)}) {
      if (const std::optional<int> slot = players_[robot].slot_of_weakest_fit(tops_[pile])) {
        move(robot, *slot, pile);
        return true;
      }
    }
    return false;
  }

  bool follow_order(Robot robot) {
    const auto& hand = players_[robot].hand;
    while (!orders_.empty() && orders_.front().time_ms <= now_ms_) {
      const Order order = orders_.front();
      orders_ = orders_.subspan(1);
      const auto held = std::ranges::find(hand, std::optional(order.card));
      if (held != hand.end() && fits(order.card, tops_[order.pile])) {
        move(robot, static_cast<int>(held - hand.begin()), order.pile);
        return true;
      }
    }
    return false;
  }

  void move(Robot robot, int slot, Robot pile) {
    const Action job = pile == robot ? Action::kMoveRight : Action::kMoveLeft;
    start(robot, job, players_[robot].take_from_hand(slot));
  }

  void flip(Robot robot) {
    Player& player = players_[robot];
    if (!player.deck.empty()) return start(robot, Action::kFlip, player.take_from_deck());
    int rightmost = 0;
    while (!player.hand[rightmost]) ++rightmost;
    start(robot, Action::kFlip, player.take_from_hand(rightmost));
  }

  void start(Robot robot, Action job, Card card) {
    Player& player = players_[robot];
    assert(player.idle());
    player.job = job;
    player.card = card;
    player.due_ms = now_ms_ + duration_ms(job, player.durations);
    assert(player.due_ms > now_ms_);
    record_(Event{now_ms_, robot, job, card, player.due_ms});
  }

  void note(Robot robot, Action action) {
    record_(Event{now_ms_, robot, action, players_[robot].card});
  }

  Record record_;
  PerRobot<Player> players_;
  PerRobot<Card> tops_;
  int now_ms_ = 0;
  int last_ms_ = kNever - 1;
  std::uint8_t races_ = 0;
  std::optional<Robot> person_;
  std::span<const Order> orders_;
};

auto recording_into(Trace& trace, const Durations& durations) {
  // A stress test traces millions of deals, and growing the list would be much of that time.
  constexpr std::size_t kUsualEventsACard = 6;
  trace.events.reserve(kUsualEventsACard * trace.deal.size());
  return Simulation(trace.deal, durations,
                    [&trace](const Event& event) { trace.events.push_back(event); });
}

}  // namespace

Outcome play(const Deal& deal, const Durations& durations) {
  return *Simulation(deal, durations, [](const Event&) {}).run();
}

Trace trace(const Deal& deal, const Durations& durations) {
  Trace result{deal};
  recording_into(result, durations).run();
  return result;
}

Trace trace(const Deal& deal, const Durations& durations, const Duel& duel) {
  Trace result{deal};
  auto simulation = recording_into(result, durations);
  simulation.seat_person(duel);
  simulation.run();
  return result;
}

}  // namespace plyground::speed
