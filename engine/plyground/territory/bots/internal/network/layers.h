// The network's shape, which playing and training share. Each hidden unit has a copy for each
// symmetry of the board, with the same parameters (Cohen and Welling, 2016). So there are an eighth
// as many to learn, and turned features get the same answer, turned.
#pragma once

#include <vector>

#include "plyground/territory/bots/internal/network/features.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory::network {

/// A layer's units are its filters under the first symmetry, then under the second, and so on.
inline constexpr int kFirstFilters = 32;
inline constexpr int kFirstUnits = kFirstFilters * kSymmetries;
inline constexpr int kSecondUnits = 8 * kSymmetries;

/// The outputs are a logit for each step; for each side, one for building, one for demolishing the
/// opponent's wall and one for the mover's own; one for staying; and the value.
inline constexpr int kStayOutput = kFirstWork + 3 * kSideDirections.size();
inline constexpr int kValueOutput = kStayOutput + 1;
inline constexpr int kOutputs = kValueOutput + 1;

inline int output_of(const SerialPlay& play, Choice choice) {
  if (choice < kFirstWork) return choice;
  if (choice == kStay) return kStayOutput;
  return choice + static_cast<int>(play.work_kind(choice)) * (kStay - kFirstWork);
}

/// The value is what the mason's own actions will add to its team's lead, in these many points.
inline constexpr int kValuePoints = 100;

/// In percent, how much one mason's action is held to account for the gains of another.
inline int credit_between(Cell one, Cell another) {
  static constexpr std::array<std::uint8_t, kMaxSide> kBySteps{100, 100, 100, 100, 90,
                                                               75,  55,  35,  20,  10};
  return kBySteps[steps_between(one, another)];
}

/// The weights lie in one array: the first two layers' by input, the second's biases, and the last
/// layer's by output. The first has them only for its filters, so that they stay in the cache.
inline constexpr int kSecondWeights = kFeatureCount * kFirstFilters;
inline constexpr int kSecondBiases = kSecondWeights + kFirstUnits * kSecondUnits;
inline constexpr int kOutputWeights = kSecondBiases + kSecondUnits;
inline constexpr int kWeightCount = kOutputWeights + kSecondUnits * kOutputs;
inline constexpr int kParameterCount =
    kSecondWeights + (kWeightCount - kSecondWeights) / kSymmetries;

/// For each feature and symmetry, where its weights for the filters begin.
using FeatureRows = std::array<std::array<std::int32_t, kSymmetries>, kFeatureCount>;
const FeatureRows& feature_rows();

/// Parameters are kept, and the network is run, in whole numbers of these parts of one.
inline constexpr int kUnit = 256;
inline constexpr int kLargestParameter = 8 * kUnit;

/// For each weight, the parameter that it equals.
std::vector<int> parameter_indices();

}  // namespace plyground::territory::network
