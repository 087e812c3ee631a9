#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// A box round a cell, whose every side lies a random way from it, up to `radius`.
Bitboard random_box(Cell centre, int radius, Random& random);

/// Proposes areas to enclose: single castles, the next cell of a lattice, diamonds and boxes that
/// lean on the walls there are, and whatever those walls nearly enclose already.
class AreaSource {
 public:
  explicit AreaSource(const Outlook& outlook);

  /// Empty if there is nothing to enclose near the cell.
  Bitboard near(Cell centre, Random& random) const;

 private:
  Bitboard rounded(Bitboard area) const;

  const Outlook& outlook_;
  Bitboard pockets_;
};

}  // namespace plyground::territory::champion
