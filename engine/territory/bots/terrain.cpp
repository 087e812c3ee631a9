#include "plyground/territory/bots/terrain.h"

#include <algorithm>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory {

Terrain::Terrain(const Field& field, const Bitboard& open, const Bitboard& walled)
    : width_(field.width),
      height_(field.height),
      open_(open),
      walled_(walled),
      steps_(Chart::steps_of(width_, height_, open, walled)) {
  const Bitboard ground = open | walled;
  field.cells().for_each([&](Cell cell) {
    auto& stands = stands_[spot_of(cell)];
    stands.fill(spot_of(cell));
    int found = 0;
    for (const Direction side : kSideDirections) {
      const Cell stand = neighbour(cell, side);
      if (ground.contains(stand)) std::fill(stands.begin() + found++, stands.end(), spot_of(stand));
    }
    if (found > 0) workable_.insert(cell);
  });
}

Bitboard Terrain::cells_of(int tile) const {
  const Cell corner{tile % kTilesAcross * kTileSide, tile / kTilesAcross * kTileSide};
  return box(corner, {std::min(corner.x + kTileSide, width_) - 1,
                      std::min(corner.y + kTileSide, height_) - 1});
}

void Terrain::chart_walks(int tile) {
  Chart& chart = walks_[tile] = blank();
  cells_of(tile).for_each([&](Cell cell) { chart.mark(kPlaces[spot_of(cell)].lane, cell, 0); });
  chart.spread(steps_);
}

void Terrain::chart_gaps(int tile) {
  Chart chart = blank();
  cells_of(tile).for_each([&](Cell cell) {
    for (const Spot stand : stands(spot_of(cell)))
      chart.mark(kPlaces[spot_of(cell)].lane, cell_of(stand), 0);
  });
  chart.spread(steps_);
  gaps_[tile] = chart.beside(steps_);
}

}  // namespace plyground::territory
