// The inside of Batch.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <type_traits>

#include "plyground/base/vector.h"
#include "plyground/speed/rules.h"

namespace plyground::speed {

/// Plays as many games at once as a vector of kBytes has lanes. A job's time must fit a Number,
/// and is in any unit that divides all durations.
template <typename Number, int kBytes>
class Lockstep {
  static constexpr int kLanes = kBytes / sizeof(Number);

  /// A number for each game. A comparison gives a mask: -1 where it holds, else 0. `> 0` is one
  /// instruction, where `!= 0` is two.
  using Lanes = typename Vector<Number, kLanes>::Type;
  /// A game has at most three instants a card, so twice the bits hold its length.
  using WideLanes =
      typename Vector<std::conditional_t<sizeof(Number) == 1, std::int16_t, std::int32_t>,
                      kLanes>::Type;

  /// A card's code is this less its strength, so weaker cards have higher codes and 0 is no card.
  static constexpr int kWeakestCode = kPackSize + kSuits - 1;
  static constexpr Number kIdle = std::numeric_limits<Number>::max();

  static Lanes everywhere(int value) { return Lanes{} + static_cast<Number>(value); }
  static Lanes pick(Lanes mask, Lanes yes, Lanes no) { return (mask & yes) | (~mask & no); }
  static Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
  static Lanes most(Lanes a, Lanes b) { return a < b ? b : a; }

  /// The lowest code of a card's rank.
  static Lanes rank_of(Lanes card) { return card & everywhere(-kSuits); }

  /// The two ranks that fit on a card.
  struct Fitting {
    Lanes above;
    Lanes below;

    explicit Fitting(Lanes top) {
      const Lanes rank = rank_of(top);
      const Lanes step = everywhere(kSuits);
      const Lanes all = everywhere(kPackSize);
      above = (rank & ~(rank == all)) + step;
      below = (rank - step) | (all & (rank == step));
    }

    /// The card where it fits, else 0.
    Lanes filter(Lanes card) const {
      return card & ((rank_of(card) == above) | (rank_of(card) == below));
    }
  };

  static bool any(Lanes mask) {
    std::array<std::uint64_t, sizeof mask / sizeof(std::uint64_t)> words;
    std::memcpy(words.data(), &mask, sizeof mask);
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }

  using Cards = std::array<Lanes, kHandSize>;
  /// Each deal's cards, with room to look past the last.
  using Packs = std::array<std::array<Card, kPackSize + 2 * kHandSize>, kLanes>;

  /// The codes of the cards from those places on, of which `left` count. Going lane by lane is
  /// the slow part, so it takes four at a load; and it is long, so the page has it only once.
  [[gnu::noinline]] static Cards uncover(const Packs& packs, Lanes places, Lanes left) {
    using Fours = typename Vector<std::uint32_t, kLanes>::Type;
    using Twos = typename Vector<std::uint16_t, kLanes>::Type;
    static_assert(kHandSize == 4 && std::endian::native == std::endian::little);
    Fours fours{};
#pragma GCC unroll 32
    for (int lane = 0; lane < kLanes; ++lane) {
      std::uint32_t four = 0;
      std::memcpy(&four, &packs[lane][static_cast<std::uint8_t>(places[lane])], sizeof four);
      fours[lane] = four;
    }
    const Twos front = __builtin_convertvector(fours, Twos);
    const Twos back = __builtin_convertvector(fours >> 16, Twos);
    Cards cards;
    cards[0] = __builtin_convertvector(front & 0xff, Lanes);
    cards[1] = __builtin_convertvector(front >> 8, Lanes);
    cards[2] = __builtin_convertvector(back & 0xff, Lanes);
    cards[3] = __builtin_convertvector(back >> 8, Lanes);
#pragma GCC unroll 4
    for (int index = 0; index < kHandSize; ++index) {
      cards[index] = (everywhere(kWeakestCode) - cards[index]) & (left > everywhere(index));
    }
    return cards;
  }

  /// One robot in every game. A card keeps its place in the hand or deck until it lands, and the
  /// drawn card takes its slot at once: a draw and a return are then mere delays.
  struct Side {
    const Packs& packs;  // apart, so that the rest can stay in registers
    Lanes first_card{};
    Lanes count{};
    Lanes landed{};
    Cards hand{};
    Cards deck{};  // its top cards
    Lanes pile{};  // the top of the pile on its right

    Lanes card{};
    Lanes to_go{};
    Lanes flipping{};
    Lanes moving_right{};
    Lanes moving_left{};

    Side(std::span<const Deal> deals, Robot robot, const Packs& cards) : packs(cards) {
      std::array<Number, kLanes> firsts;
      std::array<Number, kLanes> counts;
      for (int lane = 0; lane < kLanes; ++lane) {
        firsts[lane] = robot == Robot::kA ? 0 : deals[lane].counts[Robot::kA];
        counts[lane] = deals[lane].counts[robot];
      }
      std::memcpy(&first_card, firsts.data(), kBytes);
      std::memcpy(&count, counts.data(), kBytes);
      hand = uncover(packs, first_card, count);
      uncover_deck();
    }

    /// Lasts for kHandSize instants.
    void uncover_deck() {
      const Lanes taken = landed + everywhere(kHandSize);
      deck = uncover(packs, first_card + taken, count - taken);
    }

    Lanes weakest_for(const Fitting& fitting) const {
      Lanes weakest = fitting.filter(hand[0]);
#pragma GCC unroll 4
      for (int slot = 1; slot < kHandSize; ++slot)
        weakest = most(weakest, fitting.filter(hand[slot]));
      return weakest;
    }

    void cancel(Lanes loses, const Durations& durations) {
      to_go = pick(loses, everywhere(durations.return_ms), to_go);
      moving_right &= ~loses;
      moving_left &= ~loses;
    }

    void complete(Lanes running, Lanes& left_pile, const Durations& durations) {
      const Lanes done = (to_go == 0) & running;
      const Lanes moved = done & (moving_right | moving_left);
      const Lanes lands = moved | (done & flipping);
      pile = pick(lands & ~moving_left, card, pile);
      left_pile = pick(lands & moving_left, card, left_pile);
      const Lanes change = lands & (card ^ deck[0]);
#pragma GCC unroll 4
      for (Lanes& held : hand) held ^= (held == card) & change;
      to_go |= moved & (deck[0] > 0) & everywhere(durations.draw_ms);
      landed -= lands;
#pragma GCC unroll 4
      for (int index = 1; index < kHandSize; ++index)
        deck[index - 1] = pick(lands, deck[index], deck[index - 1]);
      flipping &= ~done;
      moving_right &= ~done;
      moving_left &= ~done;
    }

    /// Returns where the robot stays idle.
    Lanes decide(const Fitting& on_right, const Fitting& on_left, const Durations& durations) {
      const Lanes free = to_go == 0;
      const Lanes for_right = weakest_for(on_right) & free;
      const Lanes goes_right = for_right > 0;
      const Lanes for_left = weakest_for(on_left) & free & ~goes_right;
      const Lanes goes_left = for_left > 0;
      card = (card & ~free) | for_right | for_left;
      moving_right |= goes_right;
      moving_left |= goes_left;
      to_go |= (goes_right & everywhere(durations.right_ms)) |
               (goes_left & everywhere(durations.left_ms));
      return to_go == 0;
    }

    void flip(Lanes dead_end, const Durations& durations) {
      Lanes first = deck[0];
#pragma GCC unroll 4
      for (const Lanes held : hand) first |= held & (first == 0);
      card |= dead_end & first;
      flipping |= dead_end;
      to_go |= dead_end & everywhere(durations.flip_ms);
    }
  };

  /// Plays the first kLanes deals. The steps are those of simulation.cpp, each game at its own
  /// instant.
  [[gnu::flatten]] static void play_lanes(std::span<const Deal> deals, const Durations durations,
                                          std::span<Outcome> outcomes) {
    Packs packs{};
    for (int lane = 0; lane < kLanes; ++lane)
      std::memcpy(packs[lane].data(), deals[lane].cards.data(), kPackSize);
    Side a(deals, Robot::kA, packs);
    Side b(deals, Robot::kB, packs);
    WideLanes now{};
    Lanes races{};
    Lanes a_wins{};
    Lanes running = everywhere(-1);
    Lanes a_idle = running;
    Lanes b_idle = running;
    for (unsigned instant = 1; any(running); ++instant) {
      a.flip(a_idle & b_idle, durations);
      b.flip(a_idle & b_idle, durations);
      const Lanes a_waits = a_idle & ~b_idle;
      const Lanes b_waits = b_idle & ~a_idle;
      const Lanes step = least(a.to_go | (a_waits & kIdle), b.to_go | (b_waits & kIdle));
      now += __builtin_convertvector(step & running, WideLanes);
      a.to_go -= step & ~a_waits;
      b.to_go -= step & ~b_waits;

      const Lanes contest = (a.moving_right & b.moving_left) | (a.moving_left & b.moving_right);
      const Lanes a_lands = (a.to_go == 0) & ((b.to_go > 0) | a.moving_left);
      a.cancel(contest & ~a_lands, durations);
      b.cancel(contest & a_lands, durations);
      races -= contest & running;

      a.complete(running, b.pile, durations);
      b.complete(running, a.pile, durations);
      if (instant % kHandSize == 0) {
        a.uncover_deck();
        b.uncover_deck();
      }

      const Lanes a_out = a.landed == a.count;
      const Lanes b_out = b.landed == b.count;
      a_wins |= running & a_out & (~b_out | (a.card < b.card));
      running &= ~(a_out | b_out);

      const Fitting on_a(a.pile);
      const Fitting on_b(b.pile);
      a_idle = a.decide(on_a, on_b, durations);
      b_idle = b.decide(on_b, on_a, durations);
    }

    for (int lane = 0; lane < kLanes; ++lane) {
      outcomes[lane] = {now[lane], a_wins[lane] != 0 ? Robot::kA : Robot::kB,
                        static_cast<std::uint8_t>(races[lane])};
    }
  }

 public:
  /// Plays the first `count` deals, and perhaps some after them, up to a multiple of kLanes.
  static void play(std::span<const Deal> deals, int count, const Durations& durations,
                   std::span<Outcome> outcomes) {
    for (int first = 0; first < count; first += kLanes) {
      play_lanes(deals.subspan(first), durations, outcomes.subspan(first));
    }
  }
};

/// Plays in lanes of one byte where the durations are short enough, which is twice as many.
template <int kBytes>
void play_in_lockstep(std::span<const Deal> deals, int count, const Durations& durations,
                      std::span<Outcome> outcomes) {
  static_assert(kLongestJobMs <= std::numeric_limits<std::int16_t>::max());
  bool are_short = true;
  for (const auto field : kDurationFields) {
    are_short = are_short && durations.*field <= std::numeric_limits<std::int8_t>::max();
  }
  const auto play_all =
      are_short ? Lockstep<std::int8_t, kBytes>::play : Lockstep<std::int16_t, kBytes>::play;
  play_all(deals, count, durations, outcomes);
}

}  // namespace plyground::speed
