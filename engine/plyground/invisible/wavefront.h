// The inside of Sweep.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <span>

#include "plyground/base/vector.h"
#include "plyground/invisible/sweep.h"

namespace plyground::invisible {

/// Does kLanes neighbouring strips at once, each a row behind the one on its right.
/// Values are doubles, which hold them exactly and, unlike 64-bit integers, have a vector minimum
/// on every target.
template <int kLanes>
class Wavefront {
  using Lanes = typename Vector<double, kLanes>::Type;
  using Mask = typename Vector<std::int64_t, kLanes>::Type;

  static constexpr int kMostWidth = Sweep::kStepColumns / kLanes;
  static constexpr int kRowsPerMove = 32;
  static constexpr double kUnbounded = 0x1p60;
  static_assert(2.0 * kMaxCards * kMaxScore < 0x1p53);

  static Mask as_mask(Lanes lanes) { return __builtin_bit_cast(Mask, lanes); }
  static Lanes as_lanes(Mask mask) { return __builtin_bit_cast(Lanes, mask); }
  static Lanes where(Mask mask, Lanes lanes) { return as_lanes(mask & as_mask(lanes)); }
  static Lanes nan_where(Mask mask, Lanes lanes) { return as_lanes(mask | as_mask(lanes)); }
  // Where either is NaN, both give `a`.
  static Lanes least(Lanes a, Lanes b) { return b < a ? b : a; }
  static Lanes most(Lanes a, Lanes b) { return a < b ? b : a; }

  /// Where they cross, `high` wins, which spares keeping them in order.
  struct Bounds {
    Lanes low;
    Lanes high;

    Lanes clamp(Lanes value) const { return least(most(value, low), high); }
  };

  /// A card in each lane. Outside its deck, it is neither a score nor a jammer.
  /// Widening a clamp beyond all values undoes it, in fewer instructions than a selection would.
  struct Cards {
    Lanes score;  // as player 1 sees it
    Mask jammer;
    Lanes unless_jammer;  // kUnbounded or 0
    Bounds shift;         // the score, widened if it is a jammer
    bool any_jammer;

    static Cards of(const Decks& decks, Player player, int index, int stride) {
      Lanes score{};
      Mask jammer{};
      bool any_jammer = false;
#pragma GCC unroll 4
      for (int lane = 0; lane < kLanes; ++lane, index += stride) {
        if (index < 0 || index >= sizes(decks)[player]) continue;
        const Card card = decks[player][index];
        score[lane] = static_cast<double>(seen_by(player, card.score));
        jammer[lane] = -std::int64_t{card.is_jammer()};
        any_jammer |= card.is_jammer();
      }
      const Lanes width = where(jammer, Lanes{} + kUnbounded);
      return {score, jammer, kUnbounded - width, {score - width, score + width}, any_jammer};
    }
  };

  /// The value of going on with a stack, as a function of what each player has at stake on it.
  /// Each later chance to pass bounds that value from one side, and bounds in a row are a clamp.
  /// The passes fall into three groups, by which of the stakes they would still bank.
  struct Continuation {
    Bounds both;      // before the next jammer: these move with both stakes
    Bounds survivor;  // until the other player's jammer: these move with the first to jam's stake
    Lanes rest;       // after that, neither stake matters
    Mask first_jams_next;

    /// The value with nothing at stake.
    Lanes value() const { return both.clamp(survivor.clamp(rest)); }

    /// Steps back over a card that `player` plays.
    void undo(Player player, const Cards& cards, bool any_jammer) {
      const Mask survives = player == Player::kFirst ? first_jams_next : ~first_jams_next;
      const Lanes kept = where(survives, cards.score);
      survivor = {survivor.low + kept, survivor.high + kept};
      if (!any_jammer) {
        both = {both.low + cards.score, both.high + cards.score};
        return;
      }
      // A jammer moves `both` into `survivor`, and what the opponent's stake moved into `rest`.
      // Where it does the latter, NaN takes the old `survivor` out of the comparisons.
      const Mask blocks = cards.jammer & ~survives;
      rest = as_lanes((as_mask(survivor.clamp(rest)) & blocks) | (as_mask(rest) & ~blocks));
      const Bounds moved{both.low - cards.unless_jammer, both.high + cards.unless_jammer};
      survivor = {most(moved.low, nan_where(blocks, survivor.low)),
                  least(moved.high, most(nan_where(blocks, survivor.high), moved.low))};
      both = {both.low + cards.shift.low, both.high + cards.shift.high};
      first_jams_next ^= blocks;
    }

    Sweep::Boundary get(int lane) const {
      return {both.low[lane],      both.high[lane], survivor.low[lane],
              survivor.high[lane], rest[lane],      first_jams_next[lane]};
    }

    void set(int lane, const Sweep::Boundary& from) {
      both.low[lane] = from.both_low;
      both.high[lane] = from.both_high;
      survivor.low[lane] = from.survivor_low;
      survivor.high[lane] = from.survivor_high;
      rest[lane] = from.rest;
      first_jams_next[lane] = from.first_jams_next;
    }
  };

  struct Column {
    Cards cards;
    Lanes first_moves;
    Lanes second_moves;
  };

  /// Play runs along a diagonal, so each has one continuation, which a row moves up and leftward in
  /// place. The first comes from the right of the strips and the last leaves on their left, with
  /// player 1 to move; the rest have player 2 to move. One more column, of no cards, must follow.
  template <bool kAnyJammer, bool kKeepsValues>
  static void do_row(std::span<Column> columns, const Cards& cards, Continuation* diagonal) {
    // A jammer's score. With a constant, Clang would turn one maximum into three instructions.
    const Lanes zero = where(cards.jammer, cards.score);
    diagonal->undo(Player::kSecond, columns.front().cards, true);
    Lanes second_high = diagonal->both.high;
    Lanes second_plays = diagonal->value();
    for (Column& column : columns) {
      Continuation next = diagonal[1];
      next.undo(Player::kFirst, cards, kAnyJammer);
      // The mover plays, or passes and lets the opponent choose between playing and ending the
      // game.
      const Lanes first_plays = next.value();
      const Lanes second_moves = least(second_plays, most(first_plays, zero));
      const Lanes first_moves = most(first_plays, second_moves);
      diagonal->both.high = least(second_high, first_moves);
      next.both = {most(next.both.low, second_moves), most(next.both.high, second_moves)};
      if (kKeepsValues) {
        column.first_moves = first_moves;
        column.second_moves = second_moves;
      }

      const Cards& left = std::next(&column)->cards;
      next.undo(Player::kSecond, left, left.any_jammer);
      second_high = next.both.high;
      second_plays = next.value();
      ++diagonal;
      diagonal->both.low = next.both.low;
      diagonal->survivor = next.survivor;
      diagonal->rest = next.rest;
      diagonal->first_jams_next = next.first_jams_next;
    }
    diagonal->both.high = second_high;
  }

  /// Copies one lane's row, leftward from the cell `start` of the table.
  static void store(std::span<const Column> columns, int lane, Points* start) {
    for (const Column& column : columns) {
      start[0] = static_cast<Points>(column.first_moves[lane]);
      start[1] = static_cast<Points>(column.second_moves[lane]);
      if (&column != &columns.back()) start -= 2;
    }
  }

 public:
  /// For a player with no card left, to whom anything else is better.
  static Sweep::Boundary no_card(Player player) {
    return {.both_low = -kUnbounded,
            .both_high = kUnbounded,
            .survivor_low = -kUnbounded,
            .survivor_high = kUnbounded,
            .rest = player == Player::kFirst ? -kUnbounded : kUnbounded};
  }

  /// Lane 0 has the rightmost strip. What lies outside the grid is worked out and ignored.
  [[gnu::flatten]] static void advance(Sweep& sweep, const Decks& decks,
                                       const Sweep::Table& table) {
    const int rows = sizes(decks).first;
    const int last = sweep.columns_left_ - 1;
    const int width = std::min(last / kLanes + 1, kMostWidth);
    const int lanes_used = std::min(last / width + 1, kLanes);
    std::array<Column, kMostWidth + 1> storage;
    const std::span<Column> columns(storage.data(), width);
    for (int at = 0; at < width; ++at) {
      columns[at].cards = Cards::of(decks, Player::kSecond, last - at, -width);
    }
    storage[width].cards = Cards::of(decks, Player::kSecond, -1, 0);

    // Each row gains a diagonal and loses one, so those in use slide down the array.
    std::array<Continuation, kMostWidth + 1 + kRowsPerMove> diagonals;
    Continuation* const highest = &diagonals[kRowsPerMove];
    Continuation* first = highest;
    std::fill_n(first, width + 1, Continuation{});
    for (int top = rows; top > table.first_row - lanes_used; --top) {
      Continuation edge = first[width];
      if (first == diagonals.data())
        first = std::copy_backward(first, first + width, highest + width);
      if (rows - top < kLanes) {
        for (int at = 0; at < width; ++at) first[at].set(rows - top, no_card(Player::kFirst));
      }
#pragma GCC unroll 4
      for (int lane = kLanes - 1; lane > 0; --lane) edge.set(lane, edge.get(lane - 1));
      edge.set(0, sweep.boundaries_[std::max(top, 0)]);
      *--first = edge;
      const Cards cards = Cards::of(decks, Player::kFirst, top, 1);
      if (top < table.end_row || top <= 0) {
        do_row<true, true>(columns, cards, first);
      } else if (cards.any_jammer) {
        do_row<true, false>(columns, cards, first);
      } else {
        do_row<false, false>(columns, cards, first);
      }
      const int bottom = top + kLanes - 1;
      if (bottom <= rows) sweep.boundaries_[bottom] = first[width].get(kLanes - 1);

      const int end = std::min(lanes_used, std::min(table.end_row, rows + 1) - top);
      for (int lane = std::max(table.first_row - top, 0); lane < end; ++lane) {
        const int start = last - lane * width;
        const std::size_t cell = (top + lane) * (decks.second.size() + 1) + start;
        store(columns.first(std::min(width, start + 1)), lane, table.values + 2 * cell);
      }
    }
    sweep.columns_left_ = std::max(last + 1 - kLanes * width, 0);
    if (sweep.columns_left_ > 0) return;
    sweep.answer_ = static_cast<Points>(columns[last % width].first_moves[lanes_used - 1]);
  }
};

}  // namespace plyground::invisible
