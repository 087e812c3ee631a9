#include "plyground/speed/hunt/habits.h"

#include <algorithm>

namespace plyground::speed {
namespace {

using enum Misreading;

constexpr int kTwo = 0;
constexpr int kKing = kRanks - 2;
constexpr int kAce = kRanks - 1;

int strength(Reading reading, Card card) {
  const int rank = reading.has(kAceWeakest) ? (card.rank() + 1) % kRanks : card.rank();
  const int suit = static_cast<int>(card.suit());
  return rank * kSuits + (reading.has(kSuitsReversed) ? kSuits - 1 - suit : suit);
}

bool may_cover(Reading reading, Card card, Card top) {
  const int low = std::min(card.rank(), top.rank());
  const int high = std::max(card.rank(), top.rank());
  if (low == high) return reading.has(kEqualRanksFit);
  if (low == kTwo && high == kAce) return !reading.has(kNoAceTwo);
  if (low == kKing && high == kAce) return !reading.has(kNoAceKing);
  return high - low == 1;
}

/// Whether a robot would rather play `card` than `rival`, which lies further right.
bool prefers(Reading reading, Card card, Card rival) {
  if (reading.has(kRightmostFirst)) return false;
  return reading.has(kStrongestFirst) ? is_stronger(reading, card, rival)
                                      : is_stronger(reading, rival, card);
}

std::optional<Choice> best_for(Reading reading, const Slots& hand, Card top, Action move) {
  std::optional<Choice> best;
  for (int slot = 0; slot < kHandSize; ++slot) {
    if (!hand[slot] || !may_cover(reading, *hand[slot], top)) continue;
    if (!best || prefers(reading, *hand[slot], *hand[best->slot])) best = Choice{slot, move};
  }
  return best;
}

}  // namespace

bool is_stronger(Reading reading, Card card, Card rival) {
  return strength(reading, card) > strength(reading, rival);
}

std::optional<Choice> choose_move(Reading reading, const Slots& hand, Card right_top,
                                  Card left_top) {
  std::optional<Choice> first = best_for(reading, hand, right_top, Action::kMoveRight);
  std::optional<Choice> second = best_for(reading, hand, left_top, Action::kMoveLeft);
  if (reading.has(kLeftPileFirst)) first.swap(second);
  if (!first || !second) return first ? first : second;
  const bool second_is_better =
      reading.has(kCardBeforePile) && prefers(reading, *hand[second->slot], *hand[first->slot]);
  return second_is_better ? second : first;
}

int choose_flip(Reading reading, const Slots& hand) {
  std::optional<int> chosen;
  for (int slot = 0; slot < kHandSize; ++slot) {
    if (!hand[slot]) continue;
    if (!chosen || reading.has(kFlipLeftmost) ||
        (reading.has(kFlipWeakest) && is_stronger(reading, *hand[*chosen], *hand[slot]))) {
      chosen = slot;
    }
  }
  return *chosen;
}

}  // namespace plyground::speed
