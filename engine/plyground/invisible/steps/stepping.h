#pragma once

#include <array>
#include <cstdint>

namespace plyground::invisible {

/// The textbook ways to solve the game. Links keep these numbers, and count each one's steps.
enum class Algorithm : std::uint8_t { kMinimax, kMemoised, kAlphaBeta, kTable };

inline constexpr std::array kAlgorithms{Algorithm::kMinimax, Algorithm::kMemoised,
                                        Algorithm::kAlphaBeta, Algorithm::kTable};
inline constexpr std::array kAlgorithmNames{"minimax", "memoised", "alpha-beta", "table"};

/// A set of the parts of a memo's key, a bit each.
using KeyParts = std::uint8_t;

inline constexpr KeyParts kFirstUsedPart = 1;
inline constexpr KeyParts kSecondUsedPart = 2;
inline constexpr KeyParts kHeightPart = 4;
inline constexpr KeyParts kMoverPart = 8;
inline constexpr KeyParts kPassesPart = 16;

/// From the lowest bit up.
inline constexpr std::array kKeyPartNames{"used1", "used2", "height", "mover", "passes"};

/// A search is followed for this many calls. A memoised one of the judge's sizes needs fewer.
inline constexpr int kMaxCalls = 500'000;
inline constexpr int kStepsPerCall = 3;
inline constexpr int kMaxStep = kStepsPerCall * kMaxCalls;

/// A moment in the run of an algorithm.
struct Stepping {
  Algorithm algorithm = Algorithm::kMinimax;
  KeyParts omitted = 0;  // from the key of the memoised search
  int step = 0;          // past the run's end, it stands for the end

  bool operator==(const Stepping&) const = default;
};

}  // namespace plyground::invisible
