#include "tests/territory/bots/training/learner.h"

#include <algorithm>
#include <cmath>

namespace plyground::territory::network {
namespace {

template <std::size_t kSize>
float dot(const std::array<float, kSize>& inputs, const float* weights) {
  float sum = 0;
  for (std::size_t index = 0; index < kSize; ++index) sum += inputs[index] * weights[index];
  return sum;
}

template <int kSize>
void add_scaled(float* __restrict sums, const float* __restrict terms, float scale) {
  for (int index = 0; index < kSize; ++index) sums[index] += scale * terms[index];
}

/// The units that are above zero.
template <std::size_t kSize>
std::span<const int> active_in(const std::array<float, kSize>& units,
                               std::array<int, kSize>& room) {
  std::size_t count = 0;
  for (std::size_t unit = 0; unit < kSize; ++unit) {
    room[count] = static_cast<int>(unit);
    count += units[unit] > 0 ? 1 : 0;
  }
  return std::span(room).first(count);
}

}  // namespace

Learner::Learner(Random& random) {
  for (int index = 0; index < kParameterCount; ++index) {
    const float most = index < kSecondWeights            ? 0.08F
                       : index < indices_[kSecondBiases] ? 0.17F
                                                         : 0.02F;
    parameters_[index] = most * static_cast<float>(random.between(-1000, 1000)) / 1000;
  }
  share_out();
}

Learner::Learner(std::span<const std::int16_t> parameters) {
  for (int index = 0; index < kParameterCount; ++index)
    parameters_[index] = static_cast<float>(parameters[index]) / kUnit;
  share_out();
}

void Learner::forward(std::span<const FeatureChange> changes, Activations& activations) const {
  const Weights& weights = *weights_;
  for (const auto [feature, sign] : changes) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      add_scaled<kFirstFilters>(&activations.sums[symmetry * kFirstFilters],
                                &weights[(*rows_)[feature][symmetry]], sign);
    }
  }
  std::array<float, kSecondUnits> second;
  std::copy_n(&weights[kSecondBiases], kSecondUnits, second.begin());
  std::array<int, kFirstUnits> first_room;
  for (const int unit : active_in(activations.sums, first_room)) {
    add_scaled<kSecondUnits>(second.data(), &weights[kSecondWeights + unit * kSecondUnits],
                             activations.sums[unit]);
  }
  for (float& unit : second) unit = std::max(unit, 0.0F);
  activations.second = second;
  for (int output = 0; output < kOutputs; ++output)
    activations.outputs[output] = dot(second, &weights[kOutputWeights + output * kSecondUnits]);
}

void Learner::backward(std::span<const FeatureChange> changes, const Activations& activations,
                       const Outputs& slopes, FirstLayer& carried) {
  const Weights& weights = *weights_;
  Weights& gradient = *gradient_;
  std::array<float, kSecondUnits> second{};
  for (int output = 0; output < kOutputs; ++output) {
    if (slopes[output] == 0) continue;
    const int row = kOutputWeights + output * kSecondUnits;
    add_scaled<kSecondUnits>(second.data(), &weights[row], slopes[output]);
    add_scaled<kSecondUnits>(&gradient[row], activations.second.data(), slopes[output]);
  }
  for (int unit = 0; unit < kSecondUnits; ++unit)
    second[unit] = activations.second[unit] > 0 ? second[unit] : 0;
  add_scaled<kSecondUnits>(&gradient[kSecondBiases], second.data(), 1);
  std::array<int, kFirstUnits> first_room;
  for (const int unit : active_in(activations.sums, first_room)) {
    const int row = kSecondWeights + unit * kSecondUnits;
    carried[unit] += dot(second, &weights[row]);
    add_scaled<kSecondUnits>(&gradient[row], second.data(), activations.sums[unit]);
  }
  for (const auto [feature, sign] : changes) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      add_scaled<kFirstFilters>(&gradient[(*rows_)[feature][symmetry]],
                                &carried[symmetry * kFirstFilters], sign);
    }
  }
}

void Learner::update(float rate) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.998F;
  constexpr float kLeastSpread = 0.01F;
  constexpr float kWeightDecay = 0.01F;
  constexpr float kLargest = static_cast<float>(kLargestParameter) / kUnit;
  std::vector<float> slopes(kParameterCount);
  for (int weight = 0; weight < kWeightCount; ++weight)
    slopes[indices_[weight]] += (*gradient_)[weight];
  gradient_->fill(0);
  const auto warmth = static_cast<float>(1 - std::pow(kSquareDecay, ++updates_));
  for (int index = 0; index < kParameterCount; ++index) {
    means_[index] = kMeanDecay * means_[index] + (1 - kMeanDecay) * slopes[index];
    squares_[index] =
        kSquareDecay * squares_[index] + (1 - kSquareDecay) * slopes[index] * slopes[index];
    const float step = means_[index] / (std::sqrt(squares_[index] / warmth) + kLeastSpread);
    float& parameter = parameters_[index];
    parameter =
        std::clamp(parameter + rate * (step - kWeightDecay * parameter), -kLargest, kLargest);
  }
  share_out();
}

std::vector<std::int16_t> Learner::rounded() const {
  std::vector<std::int16_t> whole(kParameterCount);
  for (int index = 0; index < kParameterCount; ++index)
    whole[index] = static_cast<std::int16_t>(std::lround(parameters_[index] * kUnit));
  return whole;
}

void Learner::share_out() {
  for (int weight = 0; weight < kWeightCount; ++weight)
    (*weights_)[weight] = parameters_[indices_[weight]];
}

}  // namespace plyground::territory::network
