// Plausible misreadings of Speed's rules, by which a wrong program's fault can be named.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/text/message.h"

namespace plyground::speed {

enum class Misreading : std::uint8_t {
  kNoAceTwo,
  kNoAceKing,
  kEqualRanksFit,
  kAceWeakest,
  kSuitsReversed,
  kStrongestFirst,
  kRightmostFirst,
  kLeftPileFirst,
  kCardBeforePile,
  kPlayBeforeDraw,
  kInstantDraw,
  kTimesSwapped,
  kTieToRight,
  kTieToStronger,
  kTieToA,
  kNoCancel,
  kInstantReturn,
  kReturnFromStart,
  kReturnFromArrival,
  kASkipsReturn,
  kADecidesFirst,
  kFlipLeftmost,
  kFlipWeakest,
  kHandSlides,
  kWinOnLifting,
  kFinishToWeaker,
  kFinishToA,
};

/// In the order above.
std::vector<Misreading> all_misreadings();

/// A name that links keep, such as "tie-to-right".
std::string_view id(Misreading misreading);

/// The mistaken rule, and the true one, each as a sentence.
Message mistake(Misreading misreading);
Message true_rule(Misreading misreading);

/// The rules with any number of misreadings. The empty reading is the true one.
class Reading {
 public:
  constexpr Reading() = default;
  constexpr Reading(Misreading misreading) : bits_(1U << static_cast<int>(misreading)) {}

  constexpr bool has(Misreading misreading) const {
    return (bits_ & Reading(misreading).bits_) != 0;
  }
  constexpr Reading with(Misreading misreading) const {
    Reading both = misreading;
    both.bits_ |= bits_;
    return both;
  }
  std::vector<Misreading> misreadings() const;

  bool operator==(const Reading&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

/// Its misreadings' ids, joined by "+", and back.
std::string id(Reading reading);
std::optional<Reading> find_reading(std::string_view ids);

}  // namespace plyground::speed
