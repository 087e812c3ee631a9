// What the network sees: yes-or-no facts about the surroundings of the mason who is to act.
#pragma once

#include <span>

#include "plyground/territory/bots/internal/network/patch.h"
#include "plyground/territory/bots/internal/network/serial_play.h"

namespace plyground::territory::network {

inline constexpr int kFeatureCount = 1480;

struct FeatureChange {
  std::uint16_t feature;
  std::int16_t sign;  // 1 if it has come to hold, and -1 if it has ceased to
};

/// The features that hold. Two masons may give the same one, which then counts twice.
class Features {
 public:
  static constexpr int kCellPlanes = 16;
  /// One for each mason, three for each side, the far castle, the stage, and two to fill a word.
  static constexpr int kSlots = 2 * kMaxMasons + 3 * kSideDirections.size() + 4;
  /// Room for any changes.
  using Changes = std::array<FeatureChange, kCellPlanes * kPatchWidth * kPatchWidth + 2 * kSlots>;

  /// None.
  Features() = default;
  explicit Features(const SerialPlay& play);

  /// From features that were seen in the same row, or from none. Those of one cell change little,
  /// so a network does far less work on the changes than on them all.
  std::span<const FeatureChange> changes_from(const Features& earlier, Changes& room) const;
  std::uint64_t hash() const;

 private:
  void set(int slot, int plane, Cell offset);
  void add_cells(const SerialPlay& play);
  void add_masons(const SerialPlay& play);
  void add_far_castle(const SerialPlay& play);
  void add_sides(const SerialPlay& play);

  std::array<Patch, kCellPlanes> planes_{};
  std::array<std::uint16_t, kSlots> slots_{};  // the other features, each plus one, or 0
  int lane_ = 0;                               // of the patches' centre
};

/// The ways to turn and mirror a board. The first leaves it as it is.
inline constexpr int kSymmetries = 8;

constexpr Cell image_of(Cell offset, int symmetry) {
  const int x = (symmetry & 1) != 0 ? -offset.x : offset.x;
  const int y = (symmetry & 2) != 0 ? -offset.y : offset.y;
  return (symmetry & 4) != 0 ? Cell{y, x} : Cell{x, y};
}

int image_of_feature(int feature, int symmetry);

}  // namespace plyground::territory::network
