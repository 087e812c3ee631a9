// The inside of Batch.
#pragma once

#include <array>
#include <cstring>
#include <span>

#include "plyground/base/vector.h"
#include "plyground/speed/rules.h"

namespace plyground::speed {

/// Plays kLanes games at once, one in each lane of a vector.
template <int kLanes>
class Lockstep {
  /// A number for each game. A comparison gives a mask: -1 where it holds, else 0. `> 0` is one
  /// instruction, where `!= 0` is two.
  using Lanes = typename Vector<std::int16_t, kLanes>::Type;
  using WideLanes = typename Vector<std::int32_t, kLanes>::Type;

  /// A card's code has a bit for its rank above two for its suit, so one AND tells whether it fits.
  /// Weaker cards have higher codes, and 0 is no card.
  static constexpr int kSuitBits = 2;
  static constexpr auto kCodes = [] {
    std::array<std::int16_t, kPackSize> codes{};
    for (int at = 0; at < kPackSize; ++at) {
      codes[kPackSize - 1 - at] = static_cast<std::int16_t>(kSuits << at / kSuits | at % kSuits);
    }
    return codes;
  }();
  static constexpr std::int16_t kIdleMs = 0x7fff;
  static_assert(kLongestJobMs < kIdleMs);

  static Lanes everywhere(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
  static Lanes pick(Lanes mask, Lanes yes, Lanes no) { return (mask & yes) | (~mask & no); }
  static Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
  static Lanes most(Lanes a, Lanes b) { return a < b ? b : a; }

  /// The bits of the two ranks that fit on a card.
  static Lanes fitting(Lanes top) {
    const Lanes rank = top >> kSuitBits;
    return (rank << 1 | rank >> 1 | rank << (kRanks - 1) | rank >> (kRanks - 1)) << kSuitBits;
  }

  static bool any(Lanes mask) {
    std::array<std::uint64_t, sizeof mask / sizeof(std::uint64_t)> words;
    std::memcpy(words.data(), &mask, sizeof mask);
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }

  using Decks = std::array<std::array<std::int16_t, kPackSize + kHandSize + 1>, kLanes>;

  /// One robot in every game. A card keeps its place in the hand or deck until it lands, and the
  /// drawn card takes its slot at once: a draw and a return are then mere delays.
  struct Side {
    Decks& cards;  // apart, so that the rest can stay in registers
    std::array<Lanes, kHandSize> hand{};
    Lanes count{};
    Lanes landed{};
    Lanes deck_top{};
    Lanes deck_next{};
    Lanes pile{};  // the top of the pile on its right

    Lanes card{};
    Lanes ms_to_go{};
    Lanes flipping{};
    Lanes moving_right{};
    Lanes moving_left{};

    Side(std::span<const Deal> deals, Robot robot, Decks& storage) : cards(storage) {
      for (int lane = 0; lane < kLanes; ++lane) {
        const std::span<const Card> deck = deals[lane].deck(robot);
        std::int16_t* code = cards[lane].data();
#pragma GCC unroll 4
        for (const Card each : deck) *code++ = kCodes[each.strength];
        for (int blank = 0; blank < kHandSize + 2; ++blank) *code++ = 0;
      }
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes; ++lane) {
        count[lane] = deals[lane].counts[robot];
#pragma GCC unroll 4
        for (int slot = 0; slot < kHandSize; ++slot) hand[slot][lane] = cards[lane][slot];
      }
      uncover_deck();
    }

    /// Going lane by lane is the slow part, so this takes two cards: enough for two instants.
    void uncover_deck() {
      Lanes top{};
      Lanes next{};
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes; ++lane) {
        const std::int16_t* deck =
            &cards[lane][kHandSize + static_cast<std::uint16_t>(landed[lane])];
        top[lane] = deck[0];
        next[lane] = deck[1];
      }
      deck_top = top;
      deck_next = next;
    }

    Lanes weakest_of(Lanes ranks) const {
      Lanes weakest{};
#pragma GCC unroll 4
      for (const Lanes held : hand) weakest = most(weakest, held & ((held & ranks) > 0));
      return weakest;
    }

    void cancel(Lanes loses, const Durations& durations) {
      ms_to_go = pick(loses, everywhere(durations.return_ms), ms_to_go);
      moving_right &= ~loses;
      moving_left &= ~loses;
    }

    void complete(Lanes running, Lanes& left_pile, const Durations& durations) {
      const Lanes done = (ms_to_go == 0) & running;
      const Lanes moved = done & (moving_right | moving_left);
      const Lanes lands = moved | (done & flipping);
      pile = pick(lands & ~moving_left, card, pile);
      left_pile = pick(lands & moving_left, card, left_pile);
      const Lanes change = lands & (card ^ deck_top);
#pragma GCC unroll 4
      for (Lanes& held : hand) held ^= (held == card) & change;
      ms_to_go |= moved & (deck_top > 0) & everywhere(durations.draw_ms);
      landed -= lands;
      deck_top = pick(lands, deck_next, deck_top);
      flipping &= ~done;
      moving_right &= ~done;
      moving_left &= ~done;
    }

    /// Returns where the robot stays idle.
    Lanes decide(Lanes left_pile, const Durations& durations) {
      const Lanes free = ms_to_go == 0;
      const Lanes held = (hand[0] | hand[1] | hand[2] | hand[3]) & free;
      const Lanes for_right = held & fitting(pile);
      const Lanes goes_right = for_right > 0;
      const Lanes for_left = held & fitting(left_pile) & ~goes_right;
      const Lanes goes_left = for_left > 0;
      card = (card & ~free) | weakest_of(for_right | for_left);
      moving_right |= goes_right;
      moving_left |= goes_left;
      ms_to_go |= (goes_right & everywhere(durations.right_ms)) |
                  (goes_left & everywhere(durations.left_ms));
      return ms_to_go == 0;
    }

    void flip(Lanes dead_end, const Durations& durations) {
      Lanes first = deck_top;
#pragma GCC unroll 4
      for (const Lanes held : hand) first |= held & (first == 0);
      card |= dead_end & first;
      flipping |= dead_end;
      ms_to_go |= dead_end & everywhere(durations.flip_ms);
    }
  };

 public:
  /// Plays the first kLanes deals. The steps are those of simulation.cpp, each game at its own
  /// instant.
  [[gnu::flatten]] static void play(std::span<const Deal> deals, const Durations durations,
                                    std::span<Outcome> outcomes) {
    std::array<Decks, 2> decks;
    Side a(deals, Robot::kA, decks[0]);
    Side b(deals, Robot::kB, decks[1]);
    WideLanes now_ms{};
    Lanes races{};
    Lanes a_wins{};
    Lanes running = everywhere(-1);
    Lanes a_idle = running;
    Lanes b_idle = running;
    for (bool deck_runs_short = false; any(running); deck_runs_short = !deck_runs_short) {
      a.flip(a_idle & b_idle, durations);
      b.flip(a_idle & b_idle, durations);
      const Lanes a_waits = a_idle & ~b_idle;
      const Lanes b_waits = b_idle & ~a_idle;
      const Lanes step_ms =
          least(a.ms_to_go | (a_waits & kIdleMs), b.ms_to_go | (b_waits & kIdleMs));
      now_ms += __builtin_convertvector(step_ms & running, WideLanes);
      a.ms_to_go -= step_ms & ~a_waits;
      b.ms_to_go -= step_ms & ~b_waits;

      const Lanes contest = (a.moving_right & b.moving_left) | (a.moving_left & b.moving_right);
      const Lanes a_lands = (a.ms_to_go == 0) & ((b.ms_to_go > 0) | a.moving_left);
      a.cancel(contest & ~a_lands, durations);
      b.cancel(contest & a_lands, durations);
      races -= contest & running;

      a.complete(running, b.pile, durations);
      b.complete(running, a.pile, durations);
      if (deck_runs_short) {
        a.uncover_deck();
        b.uncover_deck();
      }

      const Lanes a_out = a.landed == a.count;
      const Lanes b_out = b.landed == b.count;
      a_wins |= running & a_out & (~b_out | (a.card < b.card));
      running &= ~(a_out | b_out);

      a_idle = a.decide(b.pile, durations);
      b_idle = b.decide(a.pile, durations);
    }

    for (int lane = 0; lane < kLanes; ++lane) {
      outcomes[lane] = {now_ms[lane], a_wins[lane] != 0 ? Robot::kA : Robot::kB,
                        static_cast<std::uint8_t>(races[lane])};
    }
  }
};

}  // namespace plyground::speed
