// Geometry on sets of cells, for bots that think in areas.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "plyground/base/random.h"
#include "plyground/territory/field.h"
#include "plyground/territory/window.h"

namespace plyground::territory {

/// How many steps a mason would take on an empty board.
inline int steps_between(Cell from, Cell to) {
  return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
}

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

}  // namespace plyground::territory
