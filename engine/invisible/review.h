#pragma once

#include "plyground/invisible/solver.h"

namespace plyground::invisible {

struct Mistake {
  int ply = 0;  // how many moves came before it
  Player player = Player::kFirst;
  Points cost = 0;

  bool operator==(const Mistake&) const = default;
};

/// Every move of a legal line that was worse than the other one. O(line) for the best line, and
/// O(min(n, m)) more for each move off it.
std::vector<Mistake> review(const Solution& solution, std::span<const Move> line);

}  // namespace plyground::invisible
