#include "plyground/territory/analysis/ownership_tally.h"

#include <cassert>

namespace plyground::territory {
namespace {

void for_each_team_and_cell(auto visit) {
  for (const Team team : kTeams) {
    for (int y = 0; y < kMaxSide; ++y) {
      for (int x = 0; x < kMaxSide; ++x) visit(team, y, x);
    }
  }
}

}  // namespace

void OwnershipTally::add(const Position& end) {
  for (const Team team : kTeams) {
    end.territory[team].for_each([&](Cell cell) { ++territory_[team][cell.y][cell.x]; });
    end.walls[team].for_each([&](Cell cell) { ++walls_[team][cell.y][cell.x]; });
  }
  ++playouts_;
}

void OwnershipTally::add(const OwnershipTally& tally) {
  for_each_team_and_cell([&](Team team, int y, int x) {
    territory_[team][y][x] += tally.territory_[team][y][x];
    walls_[team][y][x] += tally.walls_[team][y][x];
  });
  playouts_ += tally.playouts_;
}

Ownership OwnershipTally::percents() const {
  assert(playouts_ > 0);
  const auto percent = [&](int count) {
    return static_cast<std::uint8_t>((100 * count + playouts_ / 2) / playouts_);
  };
  Ownership ownership;
  for_each_team_and_cell([&](Team team, int y, int x) {
    ownership.territory[team][y][x] = percent(territory_[team][y][x]);
    ownership.walls[team][y][x] = percent(walls_[team][y][x]);
  });
  return ownership;
}

int expected_lead(const Field& field, const Ownership& ownership, Team team, Cell cell) {
  const int land = field.bonus.territory + (field.castles.contains(cell) ? field.bonus.castle : 0);
  const auto points = [&](Team owner) {
    return land * ownership.territory_percent(owner, cell) +
           field.bonus.wall * ownership.wall_percent(owner, cell);
  };
  return points(team) - points(other(team));
}

}  // namespace plyground::territory
