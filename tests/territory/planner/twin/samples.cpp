#include "tests/territory/planner/twin/samples.h"

#include "plyground/territory/rules.h"

namespace plyground::test {

using namespace territory;

Match cluttered_match(Random& random, int width, int height, int masons) {
  Match match{.field = {.width = width, .height = height}, .turn_limit = kMaxTurns};
  Position& position = match.start;
  position.mason_count = masons;
  position.mover = random.below(2);

  std::vector<Cell> cells;
  match.field.cells().for_each([&](Cell cell) { cells.push_back(cell); });
  random.shuffle(cells);
  for (const Team team : kTeams) {
    for (int mason = 0; mason < masons; ++mason) {
      position.masons[team][mason] = cells.back();
      cells.pop_back();
    }
  }
  const int wall_percent = random.between(5, 55);
  for (const Cell cell : cells) {
    if (random.chance(10)) {
      match.field.castles.insert(cell);
    } else if (random.chance(wall_percent)) {
      position.walls[random.chance(65) ? position.mover : other(position.mover)].insert(cell);
    }
    if (!match.field.castles.contains(cell) && random.chance(10)) match.field.ponds.insert(cell);
    if (random.chance(15)) position.territory[random.below(2)].insert(cell);
  }
  settle(match.field, position);
  return match;
}

ExtraGains random_extras(Random& random, const Field& field, int count) {
  ExtraGains extras(count);
  for (ExtraGain& extra : extras) {
    extra.kind = static_cast<GainKind>(random.below(4));
    const int x = random.below(field.width);
    extra.cell = {x, random.below(field.height)};
    extra.turn = random.chance(50) ? kEveryTurn : random.between(1, 4);
    extra.points = 10 * random.between(-10, 10);
  }
  return extras;
}

}  // namespace plyground::test
