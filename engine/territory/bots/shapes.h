// Geometry on sets of cells, for bots that think in areas.
#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/field.h"

namespace plyground::territory {

/// The cells and those that share a side with them. May reach beyond the field.
Bitboard with_sides(const Bitboard& cells);

/// The cells and those that touch them, if only at a corner. May reach beyond the field.
Bitboard with_surroundings(const Bitboard& cells);

/// The cells with at least two of their four sides on `cells`.
Bitboard twice_beside(const Bitboard& cells);

/// The cells outside `area` that must be walls for it to be enclosed.
inline Bitboard border_of(const Bitboard& area) { return with_sides(area) - area; }

Bitboard only(Cell cell);

/// The cells between two corners, which may lie off the board.
Bitboard box(Cell top_left, Cell bottom_right);

/// The cells that can be territory: all but the field's outermost.
Bitboard interior_of(const Field& field);

/// What `seeds` reach in at most `steps` steps across sides, staying `within` a set.
Bitboard grown(Bitboard seeds, const Bitboard& within, int steps = kMaxSide * kMaxSide);

/// The first in reading order of some cells.
Cell first_of(const Bitboard& cells);

/// One of the cells, of which there must be some, each as likely as any other.
Cell any_of(const Bitboard& cells, Random& random);

inline constexpr std::array kCornerDirections{Direction::kUpLeft, Direction::kUpRight,
                                              Direction::kDownRight, Direction::kDownLeft};

/// How many of a cell's neighbours in these directions are in the set.
inline int count_around(const Bitboard& cells, Cell cell, const std::array<Direction, 4>& ways) {
  int count = 0;
  for (const Direction way : ways) count += cells.contains(neighbour(cell, way)) ? 1 : 0;
  return count;
}

}  // namespace plyground::territory
