// Rehearsals can only choose among what is put before them, so each alternative is planned with
// one of champion's habits turned off or overdone.
#pragma once

#include <array>
#include <cstdint>

#include "plyground/territory/bots/champion/weights.h"

namespace plyground::territory::champion {

enum class Leaning : std::uint8_t {
  kTactical,  // does whatever its duels say
  kPushing,   // takes the land and castles beside the opponent first
  kThieving,  // goes after the opponent's land
  kBold,      // tries larger rings
};

/// The most useful first, as a small budget tries only a few. With more of them, a poor candidate
/// wins by luck too often.
inline constexpr std::array kLeanings{Leaning::kTactical, Leaning::kPushing, Leaning::kThieving,
                                      Leaning::kBold};

/// With any leaning, an alternative is short and owes nothing to last turn's plan.
Weights with_leaning(Weights weights, Leaning leaning);

}  // namespace plyground::territory::champion
