#include "plyground/territory/bots/atlas.h"

#include <algorithm>

namespace plyground::territory {
namespace {

/// A terrain's charts take two bytes for each pair of cells, so this bounds them to about 4 MB.
constexpr int kPairsKept = 2'000'000;
constexpr int kMostKept = 64;

}  // namespace

std::shared_ptr<Terrain> Atlas::find(const Bitboard& open, const Bitboard& walled) {
  auto found = std::ranges::find_if(terrains_, [&](const auto& terrain) {
    return terrain->open() == open && terrain->walled() == walled;
  });
  if (found == terrains_.end()) {
    const int cells = field_.width * field_.height;
    if (std::ssize(terrains_) >= std::clamp(kPairsKept / (cells * cells), 2, kMostKept))
      terrains_.pop_back();
    found = terrains_.insert(terrains_.end(), std::make_shared<Terrain>(field_, open, walled));
  }
  std::rotate(terrains_.begin(), found, found + 1);
  return terrains_.front();
}

}  // namespace plyground::territory
