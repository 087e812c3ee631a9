#include "plyground/territory/bots/champion/fronts.h"

#include <algorithm>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {

std::vector<Front> fronts_of(const Field& field, const Position& position) {
  const std::span masons = position.masons_of(position.mover);
  std::vector<Front> fronts;
  Bitboard taken;
  for (int first = 0; first < position.mason_count; ++first) {
    if (taken.contains(masons[first])) continue;
    Front front{.masons = {first}, .zone = only(masons[first])};
    for (std::size_t joined = 0; joined < front.masons.size(); ++joined) {
      const auto [x, y] = masons[front.masons[joined]];
      const Bitboard near =
          box({x - kFrontRange, y - kFrontRange}, {x + kFrontRange, y + kFrontRange});
      for (int mason = first; mason < position.mason_count; ++mason) {
        if (!near.contains(masons[mason]) || front.zone.contains(masons[mason])) continue;
        front.masons.push_back(mason);
        front.zone.insert(masons[mason]);
      }
    }
    taken |= front.zone;
    fronts.push_back(std::move(front));
  }
  for (Bitboard left = field.cells() - taken; !left.empty();) {
    for (Front& front : fronts) {
      front.zone |= with_sides(front.zone) & left;
      left -= front.zone;
    }
  }
  return fronts;
}

}  // namespace plyground::territory::champion
