#include "tests/speed/twin/samples.h"

#include <vector>

#include "plyground/text/scanner.h"

namespace plyground::test {
namespace {

std::vector<speed::Card> cards_of(std::string_view line) {
  std::vector<speed::Card> cards;
  for (Scanner scanner(line); !scanner.peek().empty();) {
    cards.push_back(speed::parse_card(scanner.next()).value());
  }
  return cards;
}

}  // namespace

speed::Deal deal_of(std::string_view cards_of_a, std::string_view cards_of_b) {
  return speed::Deal::of(cards_of(cards_of_a), cards_of(cards_of_b));
}

speed::Deal any_deal(Random& random) {
  const int pack = random.chance(50) ? speed::kPackSize : speed::kSuits * random.between(2, 6);
  const int count_a = random.between(1, pack - 1);
  speed::Deal deal = speed::random_deal(random, count_a, random.between(1, pack - count_a));
  std::ranges::stable_partition(deal.cards, [&](speed::Card card) { return card.strength < pack; });
  return deal;
}

speed::Durations any_durations(Random& random, int unit_ms) {
  speed::Durations durations;
  for (const auto field : speed::kDurationFields) durations.*field = unit_ms * random.between(1, 9);
  return durations;
}

}  // namespace plyground::test
