#include "plyground/speed/what_if.h"

#include "plyground/base/random.h"

namespace plyground::speed {
namespace {

using Decks = PerRobot<std::vector<Card>>;

Decks decks_without(const Deal& deal, Card card) {
  Decks decks;
  for (const Robot robot : kRobots) {
    std::ranges::remove_copy(deal.deck(robot), std::back_inserter(decks[robot]), card);
  }
  return decks;
}

std::optional<Deal> deal_if_valid(const Decks& decks) {
  if (decks[Robot::kA].empty() || decks[Robot::kB].empty()) return std::nullopt;
  return Deal::of(decks[Robot::kA], decks[Robot::kB]);
}

}  // namespace

std::optional<Deal> with_card_at(const Deal& deal, Card card, Robot robot, int index) {
  Decks decks = decks_without(deal, card);
  std::vector<Card>& deck = decks[robot];
  deck.insert(deck.begin() + std::clamp(index, 0, static_cast<int>(deck.size())), card);
  return deal_if_valid(decks);
}

std::optional<Deal> without_card(const Deal& deal, Card card) {
  return deal_if_valid(decks_without(deal, card));
}

Deal shuffled(const Deal& deal, std::uint64_t seed) {
  Deal result = deal;
  Random(seed).shuffle(std::span(result.cards).first(deal.size()));
  return result;
}

Deal with_neighbours_swapped(const Deal& deal, int index) {
  Deal result = deal;
  std::swap(result.cards[index], result.cards[index + 1]);
  return result;
}

std::vector<int> decisive_swaps(const Deal& deal, const Durations& durations) {
  const Robot winner = play(deal, durations).winner;
  std::vector<int> indices;
  for (int index = 0; index + 1 < deal.size(); ++index) {
    if (index + 1 == deal.counts[Robot::kA]) continue;
    if (play(with_neighbours_swapped(deal, index), durations).winner != winner) {
      indices.push_back(index);
    }
  }
  return indices;
}

std::vector<Card> unused_cards(const Deal& deal) {
  std::array<bool, kPackSize> used{};
  for (const Card card : deal.all()) used[card.strength] = true;
  std::vector<Card> cards;
  cards.reserve(kPackSize);
  for (int strength = 0; strength < kPackSize; ++strength) {
    if (!used[strength]) cards.push_back(Card::of(strength));
  }
  return cards;
}

}  // namespace plyground::speed
