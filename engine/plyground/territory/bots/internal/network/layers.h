// The network's shape, which playing and training share. Each hidden unit has a copy for each
// symmetry of the board, with the same parameters (Cohen and Welling, 2016). So there are an eighth
// as many to learn, and turned features get the same answer, turned.
#pragma once

#include <vector>

#include "plyground/territory/bots/internal/network/features.h"

namespace plyground::territory::network {

inline constexpr int kFirstUnits = 24 * kSymmetries;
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
/// What a gain keeps of its worth for each of the mason's turns that it waits.
inline constexpr int kDiscountPercent = 97;

/// In percent, how much one mason's action is held to account for the gains of another.
int credit_between(Cell one, Cell another);

/// The weights lie in one array: the first layer's by feature, the second's by its own unit, its
/// biases, and the last layer's by output.
inline constexpr int kSecondWeights = kFeatureCount * kFirstUnits;
inline constexpr int kSecondBiases = kSecondWeights + kSecondUnits * kFirstUnits;
inline constexpr int kOutputWeights = kSecondBiases + kSecondUnits;
inline constexpr int kWeightCount = kOutputWeights + kOutputs * kSecondUnits;
inline constexpr int kParameterCount = kWeightCount / kSymmetries;

/// Parameters are kept, and the network is run, in whole numbers of these parts of one.
inline constexpr int kUnit = 256;
inline constexpr int kLargestParameter = 8 * kUnit;

/// For each weight, the parameter that it equals.
std::vector<int> parameter_indices();

}  // namespace plyground::territory::network
