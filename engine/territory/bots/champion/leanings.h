// Rehearsals can only choose among what is put before them, so each alternative is planned with
// one of champion's habits turned off or overdone.
#pragma once

#include <array>
#include <cstdint>

#include "plyground/territory/bots/champion/weights.h"

namespace plyground::territory::champion {

enum class Leaning : std::uint8_t {
  kFresh,     // owes nothing to last turn's plan, and nor does any other
  kTactical,  // does whatever its duels say
  kDogged,    // fights no duels
  kRestless,  // walks away from stand-offs
  kBold,      // tries larger rings
  kSpoiling,  // hinders the opponent's
  kThieving,  // goes after the opponent's land
};

/// A small budget tries only the first few.
inline constexpr std::array kLeanings{Leaning::kFresh,    Leaning::kTactical, Leaning::kDogged,
                                      Leaning::kRestless, Leaning::kBold,     Leaning::kSpoiling,
                                      Leaning::kThieving};

Weights with_leaning(Weights weights, Leaning leaning);

}  // namespace plyground::territory::champion
