// A long output in pieces that each take a few milliseconds to read, for a host that stores it.
#pragma once

#include <vector>

#include "plyground/speed/printout.h"
#include "plyground/study/link/sections.h"

namespace plyground::study {

std::vector<Sections> pack_in_pieces(const speed::Printout& printout);

/// Appends the next piece.
Result<void> unpack_piece(Sections piece, speed::Printout& printout);

}  // namespace plyground::study
