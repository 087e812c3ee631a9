#include "plyground/stress/clues/speed_sample.h"

#include <bit>

#include "plyground/speed/generate.h"

namespace plyground::stress {
namespace {

using speed::Action;
using speed::Event;
using speed::PerRobot;
using speed::Robot;

/// Follows a true game, and counts what happens in it.
class EventCounter {
 public:
  explicit EventCounter(SpeedSample& sample) : sample_(sample) {
    for (const Robot robot : speed::kRobots) {
      const auto deck = sample.input.deck(robot);
      for (const speed::Card card : deck) sample.held[robot].set(card.strength);
      const auto hand = deck.first(std::min<std::size_t>(deck.size(), speed::kHandSize));
      for (const speed::Card card : hand) hands_[robot].set(card.strength);
      sample.undrawn[robot] = static_cast<int>(deck.size() - hand.size());
    }
  }

  void take(const Event& event) {
    const Robot robot = event.robot;
    if (is_start(event.action)) jobs_[robot] = event;
    if (is_move(event.action)) take_move(event);
    if (event.action == Action::kFlip) take_flip(event);
    if (event.action == Action::kLand) take_landing(event);
    if (event.action == Action::kCancel) ++sample_.cancels[robot];
    if (event.action == Action::kDraw) {
      hands_[robot].set(event.card.strength);
      --sample_.undrawn[robot];
    }
    if (event.action == Action::kWin) {
      sample_.winner = robot;
      sample_.end_ms = event.time_ms;
      sample_.loser_is_busy = jobs_[other(robot)].due_ms > event.time_ms;
    }
  }

 private:
  void take_flip(const Event& event) {
    const bool from_hand = hands_[event.robot][event.card.strength];
    sample_.played[event.robot].set(event.card.strength);
    if (!from_hand) --sample_.undrawn[event.robot];
    if (event.time_ms == 0) return;
    sample_.dead_ends += event.robot == Robot::kA;
    sample_.flips_without_deck += from_hand;
  }

  void take_move(const Event& event) {
    constexpr int kKing = speed::kRanks - 2;
    const Robot pile = target_pile(event.robot, event.action);
    sample_.played[event.robot].set(event.card.strength);
    sample_.moves_left += event.action == Action::kMoveLeft;
    ++(event.card > tops_[pile] ? sample_.moves_up : sample_.moves_down);
    sample_.ace_king_moves += std::min(event.card.rank(), tops_[pile].rank()) == kKing;
    for (auto hand = hands_[event.robot].to_ullong(); hand != 0; hand &= hand - 1) {
      const speed::Card card = speed::Card::of(std::countr_zero(hand));
      sample_.choices_of_pile += fits(card, tops_[other(pile)]);
      if (card == event.card || !fits(card, tops_[pile])) continue;
      ++sample_.choices_of_card;
      sample_.choices_of_suit += card.rank() == event.card.rank();
    }
  }

  void take_landing(const Event& event) {
    const Action job = jobs_[event.robot].action;
    tops_[target_pile(event.robot, job)] = event.card;
    hands_[event.robot].reset(event.card.strength);
    sample_.landings_at_once += is_move(job) && event.time_ms == last_landing_ms_;
    last_landing_ms_ = event.time_ms;
  }

  SpeedSample& sample_;
  PerRobot<SpeedSample::CardSet> hands_;
  PerRobot<Event> jobs_;
  PerRobot<speed::Card> tops_;
  int last_landing_ms_ = 0;
};

}  // namespace

SpeedSample::SpeedSample(const speed::Deal& deal) : input(deal) {
  const speed::Trace game = speed::trace(deal);
  EventCounter counter(*this);
  for (const Event& event : game.events) counter.take(event);
  rarities = speed::rarities_in(game);
}

speed::Deal SpeedSample::fresh(Random& random, const speed::Deal& /*like*/) {
  return random.chance(5) ? speed::random_deal(random) : speed::varied_deal(random);
}

}  // namespace plyground::stress
