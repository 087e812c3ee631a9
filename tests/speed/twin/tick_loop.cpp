#include "tests/speed/twin/tick_loop.h"

#include <deque>
#include <numeric>
#include <vector>

namespace plyground::test {
namespace {

constexpr int kEmpty = -1;

enum class Doing { kNothing, kFlip, kRight, kLeft, kDraw, kReturn };

struct Side {
  std::deque<int> deck;
  std::vector<int> hand;
  Doing doing = Doing::kNothing;
  int ms_to_go = 0;
  int card = kEmpty;
  int slot = 0;
  int landed = 0;
  int total = 0;

  void begin(Doing job, int ms) {
    doing = job;
    ms_to_go = ms;
  }
  void lift_from_deck() {
    card = deck.front();
    deck.pop_front();
  }
  void lift_from_slot(int at) {
    slot = at;
    card = hand[at];
    hand[at] = kEmpty;
  }
  bool lift_weakest_neighbour(int top) {
    std::vector<int> sorted = hand;
    std::ranges::sort(sorted);
    for (const int held : sorted) {
      const int steps_up = (held / 4 - top / 4 + 13) % 13;
      if (held == kEmpty || (steps_up != 1 && steps_up != 12)) continue;
      lift_from_slot(static_cast<int>(std::ranges::find(hand, held) - hand.begin()));
      return true;
    }
    return false;
  }
  void flip(int ms) {
    if (deck.empty()) {
      const auto held = std::ranges::find_if(hand, [](int each) { return each != kEmpty; });
      lift_from_slot(static_cast<int>(held - hand.begin()));
    } else {
      lift_from_deck();
    }
    begin(Doing::kFlip, ms);
  }
  void finish(int& right_top, int& left_top) {
    if (doing == Doing::kDraw || doing == Doing::kReturn) {
      hand[slot] = card;
    } else {
      (doing == Doing::kLeft ? left_top : right_top) = card;
      ++landed;
    }
    doing = Doing::kNothing;
  }
  void decide(int right_top, int left_top, const speed::Durations& durations) {
    const auto gap = std::ranges::find(hand, kEmpty);
    if (gap != hand.end() && !deck.empty()) {
      slot = static_cast<int>(gap - hand.begin());
      lift_from_deck();
      begin(Doing::kDraw, durations.draw_ms);
    } else if (lift_weakest_neighbour(right_top)) {
      begin(Doing::kRight, durations.right_ms);
    } else if (lift_weakest_neighbour(left_top)) {
      begin(Doing::kLeft, durations.left_ms);
    }
  }
};

Side seat(std::span<const speed::Card> cards) {
  Side side;
  side.total = static_cast<int>(cards.size());
  for (const speed::Card card : cards) {
    if (side.hand.size() < 4) {
      side.hand.push_back(card.strength);
    } else {
      side.deck.push_back(card.strength);
    }
  }
  return side;
}

bool is_cancelled(const Side& side, const Side& rival) {
  if (rival.ms_to_go != 0) return false;
  if (side.doing == Doing::kRight) return rival.doing == Doing::kLeft;
  return side.doing == Doing::kLeft && rival.doing == Doing::kRight && side.ms_to_go > 0;
}

}  // namespace

speed::Outcome play_by_ticks(const speed::Deal& deal, const speed::Durations& durations) {
  int tick_ms = 0;
  for (const auto field : speed::kDurationFields) tick_ms = std::gcd(tick_ms, durations.*field);
  std::array sides{seat(deal.deck(speed::Robot::kA)), seat(deal.deck(speed::Robot::kB))};
  auto& [a, b] = sides;
  std::array tops{kEmpty, kEmpty};
  speed::Outcome outcome;
  while (a.landed < a.total && b.landed < b.total) {
    for (int who = 0; who < 2 && outcome.end_ms > 0; ++who) {
      if (sides[who].doing == Doing::kNothing)
        sides[who].decide(tops[who], tops[1 - who], durations);
    }
    if (a.doing == Doing::kNothing && b.doing == Doing::kNothing) {
      for (Side& side : sides) side.flip(durations.flip_ms);
    }
    outcome.end_ms += tick_ms;
    for (Side& side : sides) side.ms_to_go -= tick_ms;
    for (int who = 0; who < 2; ++who) {
      if (!is_cancelled(sides[who], sides[1 - who])) continue;
      sides[who].begin(Doing::kReturn, durations.return_ms);
      ++outcome.races;
    }
    for (int who = 0; who < 2; ++who) {
      if (sides[who].ms_to_go == 0) sides[who].finish(tops[who], tops[1 - who]);
    }
  }
  const bool a_wins = a.landed == a.total && (b.landed < b.total || a.card > b.card);
  outcome.winner = a_wins ? speed::Robot::kA : speed::Robot::kB;
  return outcome;
}

}  // namespace plyground::test
