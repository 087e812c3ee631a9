// Champion's turn search, cut down to play thousands of games out in a few seconds.
#pragma once

#include <cstdint>
#include <vector>

#include "plyground/territory/field.h"
#include "plyground/territory/position.h"

namespace plyground::territory {

/// The weights `loop_build` and `loop_stop` of every playout in an analysis.
inline constexpr int kLoopBuildShare = 1500;
inline constexpr int kLoopStopShare = 1024;

enum class RolloutPolicy : std::uint8_t {
  kQuick,    // for a first answer
  kCareful,  // about twice the work, and much nearer to champion's results
};

/// Plays both teams from `position` to the turn limit, and appends their orders to `turns`. Each
/// turn's draws depend on the seed and on the turn's number alone.
void self_play(const Field& field, Position& position, int turn_limit, RolloutPolicy policy,
               std::uint64_t seed, std::vector<Orders>& turns);

}  // namespace plyground::territory
