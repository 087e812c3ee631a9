#include "plyground/invisible/counts.h"

#include <algorithm>
#include <utility>

namespace plyground::invisible {
namespace {

// Leaves room in 64 bits for a factor of 2 * kMaxCards.
constexpr std::uint64_t kDigitsLimit = 100'000'000'000'000;

Magnitude trimmed(Magnitude number) {
  for (; number.digits >= kDigitsLimit; ++number.exponent) number.digits /= 10;
  return number;
}

Magnitude scaled(Magnitude number, int numerator, int denominator = 1) {
  return trimmed({number.digits * numerator / denominator, number.exponent});
}

}  // namespace

Magnitude operator+(Magnitude a, Magnitude b) {
  if (a.exponent < b.exponent) std::swap(a, b);
  for (; b.exponent < a.exponent && b.digits > 0; ++b.exponent) b.digits /= 10;
  return trimmed({a.digits + b.digits, a.exponent});
}

std::string scientific(Magnitude number) {
  std::string digits = std::to_string(number.digits);
  const int power = static_cast<int>(digits.size()) - 1 + number.exponent;
  digits.resize(3, '0');
  return digits.insert(1, ".") + 'e' + std::to_string(power);
}

// A node reached by a play is an order of cards, with a choice at each change of player: straight
// on, or by way of two passes. Orders in which the players have p and q runs number
// C(n, p) C(m, q) for each starting player, and have p + q - 1 changes. Three passes hang from each
// such node and two from the root, so an order with p + q runs adds 2 * 2^(p + q) nodes.
Magnitude count_tree_nodes(PerPlayer<int> cards) {
  constexpr Magnitude kWithoutCards{3};
  const auto [n, m] = cards;
  Magnitude total;
  Magnitude even{1};  // C(n, runs) C(m, runs) 2^(2 runs)
  for (int runs = 0; runs <= std::min(n, m); ++runs) {
    const Magnitude first_has_more = scaled(even, 2 * (n - runs), runs + 1);
    const Magnitude second_has_more = scaled(even, 2 * (m - runs), runs + 1);
    even = scaled(first_has_more, 2 * (m - runs), runs + 1);
    total = total + first_has_more + second_has_more + even + even;
  }
  return scaled(total, 2) + kWithoutCards;
}

std::int64_t count_positions(PerPlayer<int> cards) {
  const std::int64_t n = cards.first;
  const std::int64_t m = cards.second;
  // An empty stack, before or after one empty pass: at the start, or after either player's card.
  std::int64_t count = 2 * (1 + n * (m + 1) + (n + 1) * m);
  // Stacks with `each` cards of both players, and one more of either, wherever they fit.
  for (std::int64_t each = 0; each <= std::min(n, m); ++each) {
    count +=
        (n - each) * (m - each + 1) + (n - each + 1) * (m - each) + 2 * (n - each) * (m - each);
  }
  return count;
}

}  // namespace plyground::invisible
