#include "plyground/territory/bots/internal/network/layers.h"

#include <algorithm>
#include <cstdlib>

namespace plyground::territory::network {
namespace {

int image_of_unit(int unit, int symmetry) {
  constexpr Cell kProbe{1, 2};  // no two symmetries take it to one place
  const int copy = unit % kSymmetries;
  int image = 0;
  while (image_of(image_of(kProbe, symmetry), image) != image_of(kProbe, copy)) ++image;
  return unit - copy + image;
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

int credit_between(Cell one, Cell another) {
  constexpr std::array kBySteps{100, 100, 100, 100, 90, 75, 55, 35, 20, 10, 0};
  const int steps = std::max(std::abs(one.x - another.x), std::abs(one.y - another.y));
  return kBySteps[std::min<std::size_t>(steps, kBySteps.size() - 1)];
}

std::vector<int> parameter_indices() {
  std::vector<int> indices(kWeightCount);
  // The weight between a unit and some other thing is that between its first copy and the image.
  const auto share = [&](int first, int units, int others, bool by_unit, auto image_of_other) {
    const int originals = units / kSymmetries;
    for (int other = 0; other < others; ++other) {
      for (int copy = 0; copy < kSymmetries; ++copy) {
        const int image = first / kSymmetries + image_of_other(other, copy) * originals;
        for (int unit = copy; unit < units; unit += kSymmetries) {
          const int weight = by_unit ? unit * others + other : other * units + unit;
          indices[first + weight] = image + unit / kSymmetries;
        }
      }
    }
  };
  share(0, kFirstUnits, kFeatureCount, false, image_of_feature);
  share(kSecondWeights, kSecondUnits, kFirstUnits, true, image_of_unit);
  share(kSecondBiases, kSecondUnits, 1, true, [](int, int) { return 0; });
  share(kOutputWeights, kSecondUnits, kOutputs, false, image_of_output);
  return indices;
}

}  // namespace plyground::territory::network
