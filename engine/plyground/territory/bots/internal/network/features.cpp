#include "plyground/territory/bots/internal/network/features.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/window.h"

namespace plyground::territory::network {
namespace {

// A feature is a plane and an offset from the mason. These planes come in twos, the mover's first.
constexpr int kWall = 0;
constexpr int kOpenLand = 2;
constexpr int kClosedLand = 4;
constexpr int kHeldCastle = 6;
constexpr int kThreeSides = 8;  // a cell that one more wall beside it would enclose
constexpr int kCastleTwoSides = 10;
constexpr int kCastleThreeSides = 12;
// These stand alone.
constexpr int kPond = 14;
constexpr int kFreeCastle = 15;
constexpr int kMateDone = 16;
constexpr int kMateToAct = 17;
constexpr int kRival = 18;
constexpr int kFarCastle = 19;
// In these, an offset is a side and an amount.
constexpr int kEdge = 20;
constexpr int kLandClosed = 21;
constexpr int kLandOpened = 22;
// And there is one for each stage of the match, with no offset.
constexpr int kFirstStage = 23;
constexpr std::array kStageTurns{1,  2,  3,  4,  5,  6,  7,  8,  10, 12,
                                 14, 17, 20, 24, 29, 35, 42, 52, 66, 90};
constexpr int kPlanes = kFirstStage + kStageTurns.size() + 1;

constexpr int kSight = 4;  // for cells; what is farther off is seen only by its direction
constexpr int kRim = kSight + 1;
constexpr int kReach = 6;
constexpr int kSpan = 2 * kReach + 1;
constexpr std::array<int, kReach - 1> kLandPoints{0, 60, 120, 250, 500};

constexpr bool has_offset(int plane, int x, int y) {
  const int across = std::max(x, -x);
  const int down = std::max(y, -y);
  const int steps = std::max(across, down);
  if (plane >= kFirstStage) return steps == 0;
  if (plane >= kEdge) return (across == 0) != (down == 0);
  if (plane == kFarCastle) return steps == kRim;
  if (plane >= kMateDone) return steps <= kRim;
  if (plane >= kThreeSides && plane < kPond) return steps < kSight;
  return steps <= kSight && across + down <= kSight + 2;
}

// A patch holds the cells in sight, as bits in reading order.
__extension__ using Patch = unsigned __int128;
constexpr int kPatchSide = 2 * kSight + 1;

struct Layout {
  struct Feature {
    int plane = 0;
    Cell offset;
  };
  std::array<Feature, kFeatureCount> features{};
  std::array<std::array<std::uint16_t, kSpan * kSpan>, kPlanes> by_offset{};
  std::array<std::array<std::uint16_t, kPatchSide * kPatchSide>, kMateDone> by_bit{};
  std::array<Patch, kMateDone> masks{};
  int count = 0;

  constexpr int find(int plane, Cell offset) const {
    return by_offset[plane][(offset.y + kReach) * kSpan + offset.x + kReach];
  }
};

constexpr Layout kLayout = [] {
  Layout layout;
  for (int plane = 0; plane < kPlanes; ++plane) {
    for (int at = 0; at < kSpan * kSpan; ++at) {
      const int x = at % kSpan - kReach;
      const int y = at / kSpan - kReach;
      if (!has_offset(plane, x, y)) continue;
      const auto feature = static_cast<std::uint16_t>(layout.count++);
      layout.features[feature] = {plane, {x, y}};
      layout.by_offset[plane][at] = feature;
      if (plane >= kMateDone) continue;
      const int bit = (y + kSight) * kPatchSide + x + kSight;
      layout.by_bit[plane][bit] = feature;
      layout.masks[plane] |= Patch{1} << bit;
    }
  }
  return layout;
}();
static_assert(kLayout.count == kFeatureCount);

constexpr auto kLinesOnBoard = [] {
  std::array<Patch, kMaxSide> masks{};
  for (int y = 0; y < kMaxSide; ++y) {
    for (int bit = 0; bit < kPatchSide * kPatchSide; ++bit) {
      if (Bitboard::can_hold({0, y + bit / kPatchSide - kSight})) masks[y] |= Patch{1} << bit;
    }
  }
  return masks;
}();

Patch patch_of(const Bitboard& cells, Cell centre) {
  // Rows beyond the board wrap round, which needs no branch, and are masked off after.
  const auto lines = [&](int first, int last) {
    std::uint64_t word = 0;
#pragma GCC unroll 9
    for (int line = last; line >= first; --line) {
      const std::uint64_t row = cells.rows[(centre.y + line) & (kMaxSide - 1)];
      word = word << kPatchSide | (row << kSight >> centre.x & ((1U << kPatchSide) - 1));
    }
    return Patch{word};
  };
  return (lines(-kSight, 0) | lines(1, kSight) << (kSight + 1) * kPatchSide) &
         kLinesOnBoard[centre.y];
}

int steps_between(Cell from, Cell to) {
  return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
}

/// What lies beyond the rim is drawn in to it.
Cell offset_within_rim(Cell from, Cell to) {
  const int steps = std::max(kRim, steps_between(from, to));
  return {(to.x - from.x) * kRim / steps, (to.y - from.y) * kRim / steps};
}

/// From 1 to kReach. It takes the usual coefficients, at which the network was trained.
int amount_of(const Field& field, const Bitboard& land, const Bitboard& more = {}) {
  constexpr Bonus kUsual;
  const auto points_of = [&](const Bitboard& cells) {
    if (cells.empty()) return 0;
    return kUsual.territory * cells.count() + kUsual.castle * (cells & field.castles).count();
  };
  const int points = points_of(land) + points_of(more);
  return 1 + static_cast<int>(std::ranges::lower_bound(kLandPoints, points) - kLandPoints.begin());
}

}  // namespace

Features::Features(const SerialPlay& play) {
  add_cells(play);
  add_masons(play);
  add_far_castle(play);
  add_sides(play);
  const auto stage = std::ranges::lower_bound(kStageTurns, play.turns_left()) - kStageTurns.begin();
  add(kFirstStage + static_cast<int>(stage), {});
}

void Features::add(int plane, Cell offset) {
  assert(has_offset(plane, offset.x, offset.y));
  list_[size_++] = static_cast<std::uint16_t>(kLayout.find(plane, offset));
}

void Features::add_cells(const SerialPlay& play) {
  const Position& position = play.position();
  const Cell here = play.place();
  const Patch castles = patch_of(play.field().castles, here);
  std::array<Patch, kMateDone> planes;
  for (const int side : {0, 1}) {
    const Team team = position.mover ^ side;
    const Patch walls = patch_of(position.walls[team], here);
    const Patch land = patch_of(position.territory[team], here);
    const Patch closed = patch_of(position.enclosed[team], here);
    const Patch both_across = walls << 1 & walls >> 1;
    const Patch one_across = walls << 1 | walls >> 1;
    const Patch both_down = walls << kPatchSide & walls >> kPatchSide;
    const Patch one_down = walls << kPatchSide | walls >> kPatchSide;
    const Patch open = ~(walls | closed);
    const Patch three = ((both_across & one_down) | (both_down & one_across)) & open;
    const Patch two = (both_across | both_down | (one_across & one_down)) & open;
    planes[kWall + side] = walls;
    planes[kOpenLand + side] = land & ~closed;
    planes[kClosedLand + side] = closed;
    planes[kHeldCastle + side] = land & castles;
    planes[kThreeSides + side] = three;
    planes[kCastleTwoSides + side] = two & castles;
    planes[kCastleThreeSides + side] = three & castles;
  }
  planes[kPond] = patch_of(play.field().ponds, here);
  planes[kFreeCastle] = castles & ~(planes[kHeldCastle] | planes[kHeldCastle + 1]);

  int size = size_;
  for (int plane = 0; plane < kMateDone; ++plane) {
    const Patch patch = planes[plane] & kLayout.masks[plane];
    for (const int first : {0, 64}) {
      for (auto bits = static_cast<std::uint64_t>(patch >> first); bits != 0; bits &= bits - 1)
        list_[size++] = kLayout.by_bit[plane][first + std::countr_zero(bits)];
    }
  }
  size_ = size;
}

void Features::add_masons(const SerialPlay& play) {
  constexpr int kFarthest = 9;
  const Position& position = play.position();
  const auto add_mason = [&](int plane, Cell cell) {
    if (steps_between(play.place(), cell) <= kFarthest)
      add(plane, offset_within_rim(play.place(), cell));
  };
  for (int mason = 0; mason < position.mason_count; ++mason) {
    add_mason(kRival, position.masons[other(position.mover)][mason]);
    if (mason == play.mason()) continue;
    add_mason(mason < play.mason() ? kMateDone : kMateToAct,
              position.masons[position.mover][mason]);
  }
}

/// The nearest that is out of sight and not the mover's. Of several, the first.
void Features::add_far_castle(const SerialPlay& play) {
  const Cell here = play.place();
  const Bitboard& held = play.position().territory[play.position().mover];
  Cell nearest = here;
  int least = kMaxSide;
  for (int y = 0; y < play.field().height && y - here.y < least; ++y) {
    for (Bitboard::Row row = play.field().castles.rows[y] & ~held.rows[y]; row != 0;
         row &= row - 1) {
      const Cell castle{std::countr_zero(row), y};
      const int steps = steps_between(here, castle);
      if (steps < kRim || steps >= least) continue;
      least = steps;
      nearest = castle;
    }
  }
  if (nearest != here) add(kFarCastle, offset_within_rim(here, nearest));
}

/// How far the edge is, and what work would do to rings, which may reach far out of sight.
void Features::add_sides(const SerialPlay& play) {
  const Field& field = play.field();
  const Position& position = play.position();
  const Team us = position.mover;
  const Team them = other(us);
  const Cell here = play.place();
  const std::array<int, 4> edges{here.y + 1, field.width - here.x, field.height - here.y,
                                 here.x + 1};
  for (int side = 0; side < std::ssize(edges); ++side) {
    const auto add_amount = [&](int plane, int amount) {
      const Cell step = neighbour({}, kSideDirections[side]);
      add(plane, {step.x * amount, step.y * amount});
    };
    if (edges[side] <= kReach) add_amount(kEdge, edges[side]);
    const Cell cell = neighbour(here, kSideDirections[side]);
    if (edges[side] == 1 || field.castles.contains(cell) || position.walls[us].contains(cell))
      continue;
    if (may_close_ring(position.walls[us], cell)) {
      Bitboard walls = position.walls[us];
      walls.insert(cell);
      const Bitboard closed = enclosed_by(field, walls) - position.enclosed[us];
      if (!closed.empty()) {
        const Bitboard taken = (closed & position.territory[them]) - position.enclosed[them];
        add_amount(kLandClosed, amount_of(field, closed - position.territory[us], taken));
      }
    }
    if (position.walls[them].contains(cell) &&
        (window(position.enclosed[them], cell) & kSideCells) != 0) {
      Bitboard walls = position.walls[them];
      walls.erase(cell);
      const Bitboard opened = position.enclosed[them] - enclosed_by(field, walls);
      add_amount(kLandOpened, amount_of(field, opened, opened & position.enclosed[us]));
    }
  }
}

int image_of_feature(int feature, int symmetry) {
  const auto [plane, offset] = kLayout.features[feature];
  return kLayout.find(plane, image_of(offset, symmetry));
}

}  // namespace plyground::territory::network
