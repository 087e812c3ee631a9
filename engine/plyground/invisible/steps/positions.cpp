#include "plyground/invisible/steps/positions.h"

#include <algorithm>
#include <cassert>

namespace plyground::invisible {
namespace {

/// From a stack with cards, it takes one pass more to end the game.
constexpr int kMostPassesLeft = kEmptyPassesToEnd + 1;

/// Each height of the stack, and the empty stack once more for after an empty pass.
int stack_states(PerPlayer<int> cards) { return 2 * std::min(cards.first, cards.second) + 3; }

}  // namespace

Transition transition(const Decks& decks, const Position& from, Move move) {
  const State next = after(decks, {from}, move);
  return {next.position, lead(next.banked)};
}

int key_of(PerPlayer<int> cards, const Position& position, KeyParts omitted) {
  assert(!position.is_over());
  const auto kept = [omitted](KeyParts part, int value) { return omitted & part ? 0 : value; };
  const int cell = kept(kFirstUsedPart, position.used.first) * (cards.second + 1) +
                   kept(kSecondUsedPart, position.used.second);
  const int stack =
      1 + kept(kHeightPart, position.stack_height) - kept(kPassesPart, position.empty_passes);
  return (cell * stack_states(cards) + stack) * 2 +
         kept(kMoverPart, static_cast<int>(position.mover));
}

int key_count(PerPlayer<int> cards) {
  return (cards.first + 1) * (cards.second + 1) * stack_states(cards) * 2;
}

KeyParts differing_parts(const Position& a, const Position& b) {
  return (a.used.first != b.used.first ? kFirstUsedPart : 0) |
         (a.used.second != b.used.second ? kSecondUsedPart : 0) |
         (a.stack_height != b.stack_height ? kHeightPart : 0) |
         (a.mover != b.mover ? kMoverPart : 0) |
         (a.empty_passes != b.empty_passes ? kPassesPart : 0);
}

std::vector<Position> positions_with(const Decks& decks, PerPlayer<int> used) {
  std::vector<Position> positions;
  // A pass that clears the stack gives the turn to whoever played its top card.
  for (const std::uint8_t passes : {1, 0}) {
    for (const Player mover : kPlayers) {
      const Player leader = passes == 0 ? mover : opponent(mover);
      const bool at_start = used == PerPlayer<int>{} && leader == Player::kFirst;
      if (used[leader] > 0 || at_start) positions.push_back({used, 0, mover, passes});
    }
  }
  // Stacks grow downward here, so a card counts unless an opposing jammer has been met.
  for (const Player mover : kPlayers) {
    Position position{.used = used, .mover = mover};
    PerPlayer<int> below = used;
    PerPlayer<bool> jammed;
    for (Player owner = opponent(mover); below[owner] > 0; owner = opponent(owner)) {
      const Card card = decks[owner][--below[owner]];
      if (card.is_jammer()) jammed[opponent(owner)] = true;
      if (!jammed[owner]) position.at_stake[owner] += card.score;
      ++position.stack_height;
      positions.push_back(position);
    }
  }
  return positions;
}

SubtreeSizes::SubtreeSizes(PerPlayer<int> cards)
    : cards_(cards), sizes_(index(cards, Player::kSecond, kMostPassesLeft) + 1, Magnitude{1}) {
  for (PerPlayer<int> used = cards; used.first >= 0; --used.first) {
    for (used.second = cards.second; used.second >= 0; --used.second) {
      for (int left = 1; left <= kMostPassesLeft; ++left) {
        for (const Player mover : kPlayers) {
          Magnitude& size = sizes_[index(used, mover, left)];
          size = size + sizes_[index(used, opponent(mover), left - 1)];
          PerPlayer<int> next = used;
          if (++next[mover] > cards[mover]) continue;
          size = size + sizes_[index(next, opponent(mover), kMostPassesLeft)];
        }
      }
    }
  }
}

Magnitude SubtreeSizes::of(const Position& position) const {
  const int left =
      position.stack_height > 0 ? kMostPassesLeft : kEmptyPassesToEnd - position.empty_passes;
  return sizes_[index(position.used, position.mover, left)];
}

int SubtreeSizes::index(PerPlayer<int> used, Player mover, int passes_left) const {
  const int cell = used.first * (cards_.second + 1) + used.second;
  return (cell * 2 + static_cast<int>(mover)) * (kMostPassesLeft + 1) + passes_left;
}

}  // namespace plyground::invisible
