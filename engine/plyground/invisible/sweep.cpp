#include "plyground/invisible/sweep.h"

#include <cassert>

#include "plyground/invisible/wavefront.h"

namespace plyground::invisible {
namespace {

using PortableWavefront = Wavefront<2>;  // 128 bits, which every target has

}  // namespace

Sweep::Sweep(const Decks& decks)
    : columns_left_(sizes(decks).second + 1),
      boundaries_(decks.first.size() + 1, PortableWavefront::no_card(Player::kSecond)) {}

void Sweep::advance(const Decks& decks, const Table& table) {
  assert(columns_left_ > 0);
  // A few columns are no quicker in wider vectors, and this way every machine tests both widths.
  constexpr int kFewColumns = 8;
  if (columns_left_ <= kFewColumns || !advance_with_avx2(decks, table)) {
    PortableWavefront::advance(*this, decks, table);
  }
}

}  // namespace plyground::invisible
