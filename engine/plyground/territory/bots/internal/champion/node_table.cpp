#include "plyground/territory/bots/internal/champion/node_table.h"

#include <algorithm>

#include "plyground/base/random.h"
#include "plyground/territory/search/distance_map.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory::champion {

std::uint64_t node_key(const network::SerialPlay& play, bool is_following) {
  constexpr int kRange = 3;
  constexpr int kWidth = 2 * kRange + 1;
  const Position& position = play.position();
  const Cell here = play.place();
  std::uint64_t key = 0;
  const auto mix = [&](std::uint64_t bits) { key = Random(key ^ bits).next(); };
  mix((position.turn * kMaxMasons + play.mason()) * 2 + (is_following ? 1 : 0));
  for (const Team team : kTeams) {
    std::uint64_t walls = 0;
    for (int y = std::max(0, here.y - kRange); y <= std::min(kMaxSide - 1, here.y + kRange); ++y) {
      const std::uint64_t row = position.walls[team].rows[y];
      walls = walls << kWidth | (row << kRange >> here.x & ((1 << kWidth) - 1));
    }
    mix(walls);
    std::uint64_t masons = 0;
    for (const Cell cell : position.masons_of(team)) {
      const int is_near = steps_between(here, cell) <= kRange ? 1 : 0;
      masons = masons * (kCellIndexCount + 1) + is_near * (to_index(cell) + 1);
    }
    mix(masons);
  }
  return key;
}

NodeTable::NodeTable(std::int64_t wanted)
    : slots_(
          std::bit_ceil(static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 64, 1 << 17)))) {
  nodes_.reserve(slots_.size());
}

Node& NodeTable::find_or_add(std::uint64_t key) {
  constexpr int kProbes = 4;
  Node* weakest = nullptr;
  for (int probe = 0; probe < kProbes; ++probe) {
    std::uint32_t& slot = slots_[(key + probe) & (slots_.size() - 1)];
    if (slot == 0) {
      nodes_.push_back({.key = key});
      slot = static_cast<std::uint32_t>(nodes_.size());
    }
    Node& node = nodes_[slot - 1];
    if (node.key == key) return node;
    if (weakest == nullptr || node.visits < weakest->visits) weakest = &node;
  }
  return *weakest = {.key = key};
}

}  // namespace plyground::territory::champion
