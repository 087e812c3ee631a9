#pragma once

#include "plyground/territory/bots/chart.h"
#include "plyground/territory/field.h"

namespace plyground::territory {

/// Where a team's masons can go, and how many turns that takes from any cell. Each walk is charted
/// when first asked for, with those from the cells around.
class Terrain {
 public:
  Terrain(const Field& field, const Bitboard& open, const Bitboard& walled);

  /// The cells that a mason can step onto at once, and those that it must first demolish.
  const Bitboard& open() const { return open_; }
  const Bitboard& walled() const { return walled_; }

  /// Where a mason can stand to work on a cell of the field. With fewer than four places, some are
  /// repeated; with none, all are the cell itself, and it is not `workable`.
  const std::array<Spot, 4>& stands(Spot spot) const { return stands_[spot]; }
  const Bitboard& workable() const { return workable_; }

  /// To step onto each cell.
  Chart::Turns from(Spot spot) {
    const Place place = kPlaces[spot];
    if (walks_[place.tile].empty()) chart_walks(place.tile);
    return walks_[place.tile].lane(place.lane);
  }
  /// From working on one cell, to stand where one can work on each.
  Chart::Turns between_jobs(Spot worked_on) {
    const Place place = kPlaces[worked_on];
    if (gaps_[place.tile].empty()) chart_gaps(place.tile);
    return gaps_[place.tile].lane(place.lane);
  }

  /// For charting walks from other starts.
  Chart blank() const { return {width_, height_}; }
  std::span<const Chart::Step> steps() const { return steps_; }

 private:
  // The walks from a square of cells share a chart, as a plan's jobs lie close together.
  static constexpr int kTileSide = 4;
  static constexpr int kTilesAcross = kMaxSide / kTileSide;
  static constexpr int kTiles = kTilesAcross * kTilesAcross;
  static_assert(kTileSide * kTileSide == Chart::kLanes);

  struct Place {
    std::uint8_t tile;
    std::uint8_t lane;
  };
  static constexpr PerSpot<Place> kPlaces = [] {
    PerSpot<Place> places{};
    for (Spot spot = 0; spot < kSpots; ++spot) {
      const auto [x, y] = cell_of(spot);
      places[spot] = {static_cast<std::uint8_t>(y / kTileSide * kTilesAcross + x / kTileSide),
                      static_cast<std::uint8_t>(y % kTileSide * kTileSide + x % kTileSide)};
    }
    return places;
  }();

  Bitboard cells_of(int tile) const;
  void chart_walks(int tile);
  void chart_gaps(int tile);

  int width_;
  int height_;
  Bitboard open_;
  Bitboard walled_;
  Bitboard workable_;
  std::vector<Chart::Step> steps_;
  PerSpot<std::array<Spot, 4>> stands_;  // written for the field's cells alone
  std::array<Chart, kTiles> walks_;
  std::array<Chart, kTiles> gaps_;
};

}  // namespace plyground::territory
