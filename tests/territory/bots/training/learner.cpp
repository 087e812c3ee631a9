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

}  // namespace

Learner::Learner(Random& random) {
  for (int index = 0; index < kParameterCount; ++index) {
    const int weight = index * kSymmetries;
    const float most = weight < kSecondWeights ? 0.08F : weight < kSecondBiases ? 0.17F : 0.02F;
    parameters_[index] = most * static_cast<float>(random.between(-1000, 1000)) / 1000;
  }
  share_out();
}

Learner::Learner(std::span<const std::int16_t> parameters) {
  for (int index = 0; index < kParameterCount; ++index)
    parameters_[index] = static_cast<float>(parameters[index]) / kUnit;
  share_out();
}

void Learner::forward(const Features& features, Activations& activations) const {
  auto& [first, second, outputs] = activations;
  // In parts that fit the registers.
  constexpr int kPart = kFirstUnits / 2;
  for (int start = 0; start < kFirstUnits; start += kPart) {
    std::array<float, kPart> sums{};
    for (const int feature : features.list())
      add_scaled<kPart>(sums.data(), &weights_[feature * kFirstUnits + start], 1);
    for (int unit = 0; unit < kPart; ++unit) first[start + unit] = std::max(0.0F, sums[unit]);
  }
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    const float sum = dot(first, &weights_[kSecondWeights + unit * kFirstUnits]);
    second[unit] = std::max(0.0F, sum + weights_[kSecondBiases + unit]);
  }
  for (int output = 0; output < kOutputs; ++output)
    outputs[output] = dot(second, &weights_[kOutputWeights + output * kSecondUnits]);
}

void Learner::backward(const Features& features, const Activations& activations,
                       const Outputs& slopes) {
  std::array<float, kSecondUnits> second{};
  for (int output = 0; output < kOutputs; ++output) {
    if (slopes[output] == 0) continue;
    const int row = kOutputWeights + output * kSecondUnits;
    add_scaled<kSecondUnits>(second.data(), &weights_[row], slopes[output]);
    add_scaled<kSecondUnits>(&gradient_[row], activations.second.data(), slopes[output]);
  }
  std::array<float, kFirstUnits> first{};
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    if (activations.second[unit] == 0) continue;
    const int row = kSecondWeights + unit * kFirstUnits;
    add_scaled<kFirstUnits>(first.data(), &weights_[row], second[unit]);
    add_scaled<kFirstUnits>(&gradient_[row], activations.first.data(), second[unit]);
    gradient_[kSecondBiases + unit] += second[unit];
  }
  for (int unit = 0; unit < kFirstUnits; ++unit)
    first[unit] = activations.first[unit] > 0 ? first[unit] : 0;
  for (const int feature : features.list())
    add_scaled<kFirstUnits>(&gradient_[feature * kFirstUnits], first.data(), 1);
}

void Learner::update(float rate) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.998F;
  constexpr float kLeastSpread = 0.01F;
  constexpr float kWeightDecay = 0.01F;
  constexpr float kLargest = static_cast<float>(kLargestParameter) / kUnit;
  std::vector<float> slopes(kParameterCount);
  for (int weight = 0; weight < kWeightCount; ++weight)
    slopes[indices_[weight]] += gradient_[weight];
  std::ranges::fill(gradient_, 0.0F);
  const auto warmth = static_cast<float>(1 - std::pow(kSquareDecay, ++updates_));
  for (int index = 0; index < kParameterCount; ++index) {
    means_[index] = std::lerp(slopes[index], means_[index], kMeanDecay);
    squares_[index] = std::lerp(slopes[index] * slopes[index], squares_[index], kSquareDecay);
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
    weights_[weight] = parameters_[indices_[weight]];
}

}  // namespace plyground::territory::network
