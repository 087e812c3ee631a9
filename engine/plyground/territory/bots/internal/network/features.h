// What the network sees: yes-or-no facts about the surroundings of the mason who is to act.
#pragma once

#include <span>

#include "plyground/territory/bots/internal/network/serial_play.h"

namespace plyground::territory::network {

inline constexpr int kFeatureCount = 1480;

/// The features that hold. One may be listed twice, and then counts twice.
class Features {
 public:
  explicit Features(const SerialPlay& play);

  std::span<const std::uint16_t> list() const { return std::span(list_).first(size_); }

 private:
  void add(int plane, Cell offset);
  void add_cells(const SerialPlay& play);
  void add_masons(const SerialPlay& play);
  void add_far_castle(const SerialPlay& play);
  void add_sides(const SerialPlay& play);

  std::array<std::uint16_t, 640> list_;  // a cell has eight at most
  int size_ = 0;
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
