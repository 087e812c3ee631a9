#pragma once

// What memoisation saves. Both counts depend only on the sizes of the decks, up to kMaxCards.

#include <cstdint>
#include <string>

#include "plyground/invisible/decks.h"

namespace plyground::invisible {

/// digits x 10^exponent. It is exact while the exponent is 0, and good to nine digits beyond.
struct Magnitude {
  std::uint64_t digits = 0;
  int exponent = 0;

  bool is_exact() const { return exponent == 0; }
};

Magnitude operator+(Magnitude a, Magnitude b);

/// Three leading digits, cut short, and a power of ten: "2.71e48".
std::string scientific(Magnitude number);

/// The nodes of the whole game tree, which a plain minimax visits. O(min(n, m)).
Magnitude count_tree_nodes(PerPlayer<int> cards);

/// The distinct positions with a move to make, which a memoised one stores. O(min(n, m)).
std::int64_t count_positions(PerPlayer<int> cards);

}  // namespace plyground::invisible
