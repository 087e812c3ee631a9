#pragma once

#include "plyground/study/territory/operations.h"
#include "plyground/territory/generate.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::test {

/// A generated field with random turns played on it.
inline territory::Record random_record(int seed, int turns, territory::FieldOptions options = {}) {
  territory::Record record{territory::generate_field(seed, options)};
  Random random(seed);
  while (std::ssize(record.match.turns) < turns) {
    record.match.turns.push_back(random_orders(random, record.match.start.mason_count));
  }
  return record;
}

/// The record as a simulator would write it that leaves a wall on `cell` from `turn` on.
inline territory::Record with_stray_wall(territory::Record record, int turn, territory::Cell cell) {
  std::vector<territory::Frame> frames = territory::replay_frames(record.match);
  for (; turn < std::ssize(frames); ++turn) {
    territory::Grid& walls = frames[turn].board.walls;
    walls.set(cell, walls.at(cell) == 1 ? 2 : 1);
  }
  territory::set_frames(record, std::move(frames));
  return record;
}

/// The record as the contest published them.
inline territory::Record without_field(territory::Record record) {
  record.frames = territory::replay_frames(record.match);
  record.match.field.ponds = record.match.field.castles = {};
  record.has_field = false;
  return record;
}

}  // namespace plyground::test
