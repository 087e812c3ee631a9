#include "plyground/territory/bots/internal/network/features.h"

#include <algorithm>
#include <cassert>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/search/shapes.h"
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

constexpr int kSight = kPatchReach;  // for cells; what is farther off is seen only by its direction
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

static_assert(kMateDone == Features::kCellPlanes);
constexpr int kRivalSlots = 0;
constexpr int kMateSlots = kRivalSlots + kMaxMasons;
constexpr int kSideSlots = kMateSlots + kMaxMasons;
constexpr int kFarCastleSlot = kSideSlots + 3 * kSideDirections.size();
constexpr int kStageSlot = kFarCastleSlot + 1;

constexpr auto kStages = [] {
  std::array<std::uint8_t, kStageTurns.back() + 2> stages{};  // by the turns left
  for (int turns = 0; turns < std::ssize(stages); ++turns)
    stages[turns] = std::ranges::lower_bound(kStageTurns, turns) - kStageTurns.begin();
  return stages;
}();

constexpr int span_index(Cell offset) { return (offset.y + kReach) * kSpan + offset.x + kReach; }

struct Layout {
  struct Feature {
    int plane = 0;
    Cell offset;
  };
  std::array<Feature, kFeatureCount> features{};
  std::array<std::array<std::uint16_t, kSpan * kSpan>, kPlanes> by_offset{};
  // For each lane of a patch's centre.
  std::array<std::array<std::uint8_t, kPatchBits>, kPatchLanes> offsets_by_bit{};
  std::array<std::array<std::array<std::uint32_t, kPatchLanes>, kMateDone>, kPatchLanes> masks{};
  int count = 0;

  constexpr int find(int plane, Cell offset) const { return by_offset[plane][span_index(offset)]; }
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
      for (int lane = 0; lane < kPatchLanes && plane < kMateDone; ++lane) {
        const int bit = patch_bit(lane, {x, y});
        layout.offsets_by_bit[lane][bit] = static_cast<std::uint8_t>(at);
        layout.masks[lane][plane][bit / 32] |= 1U << bit % 32;
      }
    }
  }
  return layout;
}();
static_assert(kLayout.count == kFeatureCount);

constexpr int kFarthestMason = 9;
constexpr int kPlaneWords = Features::kCellPlanes * kPatchBits / 64;
using PlaneWords = std::array<std::uint64_t, kPlaneWords>;
static_assert(std::endian::native == std::endian::little);

/// What lies beyond the rim is drawn in to it. A table spares the divisions.
Cell offset_within_rim(Cell from, Cell to) {
  static constexpr auto kDrawnIn = [] {
    std::array<std::array<std::int8_t, 2 * kMaxSide>, kMaxSide> table{};
    for (int steps = 0; steps < kMaxSide; ++steps) {
      for (int along = -steps; along <= steps; ++along)
        table[steps][along + kMaxSide] = along * kRim / std::max(kRim, steps);
    }
    return table;
  }();
  const auto& drawn_in = kDrawnIn[steps_between(from, to)];
  return {drawn_in[to.x - from.x + kMaxSide], drawn_in[to.y - from.y + kMaxSide]};
}

/// From 1 to kReach. It takes the usual coefficients, at which the network was trained.
int amount_of(const Field& field, const Bitboard& land, const Bitboard& more) {
  const int points = land_points({}, field.castles, land) + land_points({}, field.castles, more);
  int amount = 1;
  for (const int bound : kLandPoints) amount += points > bound ? 1 : 0;
  return amount;
}

}  // namespace

Features::Features(const SerialPlay& play) : lane_(play.place().y % kPatchLanes) {
  add_cells(play);
  add_masons(play);
  add_far_castle(play);
  add_sides(play);
  set(kStageSlot, kFirstStage + kStages[std::min<int>(play.turns_left(), kStages.size() - 1)], {});
}

std::span<const FeatureChange> Features::changes_from(const Features& earlier,
                                                      Changes& room) const {
  // Branches here could not be predicted, so the lists grow by arithmetic.
  const auto now = std::bit_cast<PlaneWords>(planes_);
  auto changed = std::bit_cast<PlaneWords>(earlier.planes_);
  std::uint32_t words = 0;
#pragma GCC unroll 32
  for (int word = 0; word < kPlaneWords; ++word) {
    changed[word] ^= now[word];
    words |= (changed[word] != 0 ? 1U : 0U) << word;
  }
  std::size_t size = 0;
  while (words != 0) {
    const int word = std::countr_zero(words);
    const int bit = std::countr_zero(changed[word]);
    const int offset = kLayout.offsets_by_bit[lane_][word % 2 * 64 + bit];
    room[size++] = {kLayout.by_offset[word / 2][offset],
                    static_cast<std::int16_t>((now[word] >> bit & 1) * 2 - 1)};
    changed[word] &= changed[word] - 1;
    words &= words - (changed[word] == 0 ? 1 : 0);
  }
  std::uint32_t slots = 0;
#pragma GCC unroll 32
  for (int slot = 0; slot <= kStageSlot; ++slot)
    slots |= (slots_[slot] != earlier.slots_[slot] ? 1U : 0U) << slot;
  for (; slots != 0; slots &= slots - 1) {
    const int slot = std::countr_zero(slots);
    room[size] = {static_cast<std::uint16_t>(slots_[slot] - 1), 1};
    size += slots_[slot] != 0 ? 1 : 0;
    room[size] = {static_cast<std::uint16_t>(earlier.slots_[slot] - 1), -1};
    size += earlier.slots_[slot] != 0 ? 1 : 0;
  }
  return std::span(room).first(size);
}

std::uint64_t Features::hash() const {
  Random factors(1);  // which the compiler works out
  std::uint64_t sum = lane_;
  const auto mix = [&](std::uint64_t word) { sum += (word ^ word >> 29) * (factors.next() | 1); };
#pragma GCC unroll 32
  for (const std::uint64_t word : std::bit_cast<PlaneWords>(planes_)) mix(word);
#pragma GCC unroll 8
  for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, kSlots / 4>>(slots_))
    mix(word);
  return Random(sum).next();
}

void Features::set(int slot, int plane, Cell offset) {
  assert(has_offset(plane, offset.x, offset.y));
  slots_[slot] = static_cast<std::uint16_t>(kLayout.find(plane, offset) + 1);
}

void Features::add_cells(const SerialPlay& play) {
  const Position& position = play.position();
  const Cell here = play.place();
  const Patch castles = patch_of(play.field().castles, here);
  for (const int side : {0, 1}) {
    const Team team = position.mover ^ side;
    const Patch walls = patch_of(position.walls[team], here);
    const Patch land = patch_of(position.territory[team], here);
    const Patch closed = patch_of(position.enclosed[team], here);
    const Patch both_across = walls << 1 & walls >> 1;
    const Patch one_across = walls << 1 | walls >> 1;
    const Patch both_down = under(walls) & over(walls);
    const Patch one_down = under(walls) | over(walls);
    const Patch open = ~(walls | closed);
    const Patch three = ((both_across & one_down) | (both_down & one_across)) & open;
    const Patch two = (both_across | both_down | (one_across & one_down)) & open;
    planes_[kWall + side] = walls;
    planes_[kOpenLand + side] = land & ~closed;
    planes_[kClosedLand + side] = closed;
    planes_[kHeldCastle + side] = land & castles;
    planes_[kThreeSides + side] = three;
    planes_[kCastleTwoSides + side] = two & castles;
    planes_[kCastleThreeSides + side] = three & castles;
  }
  planes_[kPond] = patch_of(play.field().ponds, here);
  planes_[kFreeCastle] = castles & ~(planes_[kHeldCastle] | planes_[kHeldCastle + 1]);
#pragma GCC unroll 16
  for (int plane = 0; plane < kCellPlanes; ++plane)
    planes_[plane] &= std::bit_cast<Patch>(kLayout.masks[lane_][plane]);
}

void Features::add_masons(const SerialPlay& play) {
  const Position& position = play.position();
  const Cell here = play.place();
  const auto add_mason = [&](int slot, int plane, Cell cell) {
    set(slot, plane, offset_within_rim(here, cell));
    slots_[slot] *= steps_between(here, cell) <= kFarthestMason ? 1 : 0;
  };
  for (int mason = 0; mason < position.mason_count; ++mason) {
    add_mason(kRivalSlots + mason, kRival, position.masons[other(position.mover)][mason]);
    add_mason(kMateSlots + mason, mason < play.mason() ? kMateDone : kMateToAct,
              position.masons[position.mover][mason]);
  }
  slots_[kMateSlots + play.mason()] = 0;
}

/// The nearest that is out of sight and not the mover's. Of several, the first.
void Features::add_far_castle(const SerialPlay& play) {
  const Cell here = play.place();
  const Bitboard& held = play.position().territory[play.position().mover];
  constexpr int kPlaces = kMaxSide * kMaxSide;
  unsigned least = kMaxSide * kPlaces;  // steps, and then the place in reading order
  for (const Cell castle : play.castles()) {
    const int steps = steps_between(here, castle);
    const unsigned barred = (steps < kRim ? 1 : 0) | (held.rows[castle.y] >> castle.x & 1);
    least = std::min(least, (steps + barred * kMaxSide) * kPlaces + castle.y * kMaxSide + castle.x);
  }
  if (least >= kMaxSide * kPlaces) return;
  const Cell nearest(least % kMaxSide, least % kPlaces / kMaxSide);
  set(kFarCastleSlot, kFarCastle, offset_within_rim(here, nearest));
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
      set(kSideSlots + 3 * side + plane - kEdge, plane, {step.x * amount, step.y * amount});
    };
    if (edges[side] <= kReach) add_amount(kEdge, edges[side]);
    const Cell cell = neighbour(here, kSideDirections[side]);
    if (edges[side] == 1) continue;
    if (may_close_ring(position.walls[us], cell) && !field.castles.contains(cell) &&
        !position.walls[us].contains(cell)) {
      const Bitboard closed = play.closed_by(cell);
      if (!closed.empty()) {
        const Bitboard taken = (closed & position.territory[them]) - position.enclosed[them];
        add_amount(kLandClosed, amount_of(field, closed - position.territory[us], taken));
      }
    }
    if (position.walls[them].contains(cell) &&
        (window(position.enclosed[them], cell) & kSideCells) != 0) {
      const Bitboard opened = play.opened_by(them, cell);
      add_amount(kLandOpened, amount_of(field, opened, opened & position.enclosed[us]));
    }
  }
}

int image_of_feature(int feature, int symmetry) {
  const auto [plane, offset] = kLayout.features[feature];
  return kLayout.find(plane, image_of(offset, symmetry));
}

}  // namespace plyground::territory::network
