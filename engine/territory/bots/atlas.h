#pragma once

#include <memory>

#include "plyground/territory/bots/terrain.h"

namespace plyground::territory {

/// The latest terrains of one field, with their charts. A search that plays turns meets the same
/// ones again and again, as most turns leave the other team's ways as they were.
class Atlas {
 public:
  /// Must not outlive its field.
  explicit Atlas(const Field& field) : field_(field) {}

  const Field& field() const { return field_; }
  std::shared_ptr<Terrain> find(const Bitboard& open, const Bitboard& walled);

 private:
  const Field& field_;
  std::vector<std::shared_ptr<Terrain>> terrains_;  // the latest first
};

}  // namespace plyground::territory
