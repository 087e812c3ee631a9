#include "plyground/territory/bots/internal/network/layers.h"

#include <numeric>

namespace plyground::territory::network {
namespace {

int image_of_unit(int unit, int symmetry) {
  constexpr Cell kProbe{1, 2};  // no two symmetries take it to one place
  const int copy = unit / kFirstFilters;
  int image = 0;
  while (image_of(image_of(kProbe, symmetry), image) != image_of(kProbe, copy)) ++image;
  return image * kFirstFilters + unit % kFirstFilters;
}

int image_of_output(int output, int symmetry) {
  if (output >= kStayOutput) return output;
  const auto turned = [&](ActionType type, Direction direction) {
    return choice_of({type, direction_to({}, image_of(neighbour({}, direction), symmetry))});
  };
  if (output < kFirstWork) return turned(ActionType::kMove, kAllDirections[output]);
  const int side = (output - kFirstWork) % std::ssize(kSideDirections);
  return output - side + turned(ActionType::kBuild, kSideDirections[side]) - kFirstWork;
}

}  // namespace

const FeatureRows& feature_rows() {
  static const FeatureRows rows = [] {
    FeatureRows table;
    for (int feature = 0; feature < kFeatureCount; ++feature) {
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
        table[feature][symmetry] = image_of_feature(feature, symmetry) * kFirstFilters;
    }
    return table;
  }();
  return rows;
}

std::vector<int> parameter_indices() {
  constexpr int kFilters = kSecondUnits / kSymmetries;
  std::vector<int> indices(kWeightCount);
  std::iota(indices.begin(), indices.begin() + kSecondWeights, 0);
  // The weight between a unit and some other thing is that between its filter and the image.
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const int symmetry = unit / kFilters;
    const auto parameter = [unit](int first_weight, int image) {
      return kSecondWeights + (first_weight - kSecondWeights) / kSymmetries + image * kFilters +
             unit % kFilters;
    };
    for (int input = 0; input < kFirstUnits; ++input) {
      indices[kSecondWeights + input * kSecondUnits + unit] =
          parameter(kSecondWeights, image_of_unit(input, symmetry));
    }
    indices[kSecondBiases + unit] = parameter(kSecondBiases, 0);
    for (int output = 0; output < kOutputs; ++output) {
      indices[kOutputWeights + output * kSecondUnits + unit] =
          parameter(kOutputWeights, image_of_output(output, symmetry));
    }
  }
  return indices;
}

}  // namespace plyground::territory::network
