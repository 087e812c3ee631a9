#include "plyground/territory/match.h"

#include <algorithm>

#include "plyground/territory/rules.h"

namespace plyground::territory {

int default_turn_limit(const Field& field) {
  struct Length {
    int side;
    int turns;
  };
  constexpr std::array<Length, 5> kLengths{{{13, 60}, {15, 100}, {17, 120}, {21, 150}, {25, 200}}};
  for (const Length length : kLengths) {
    if (std::max(field.width, field.height) <= length.side) return length.turns;
  }
  return kLengths.back().turns;
}

Position position_after(const Match& match, int turns) {
  Position position = match.start;
  for (const Orders& orders : std::span(match.turns).first(turns)) {
    play(match.field, position, orders);
  }
  return position;
}

}  // namespace plyground::territory
