// The network in floating point, with its gradient and the Adam optimiser (Kingma and Ba, 2015).
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "plyground/base/random.h"
#include "plyground/territory/bots/internal/network/layers.h"

namespace plyground::territory::network {

using FirstLayer = std::array<float, kFirstUnits>;
using Outputs = std::array<float, kOutputs>;

struct Activations {
  FirstLayer sums{};  // before they are rectified
  std::array<float, kSecondUnits> second;
  Outputs outputs;
};

class Learner {
 public:
  explicit Learner(Random& random);
  /// From parameters in parts of kUnit.
  explicit Learner(std::span<const std::int16_t> parameters);

  /// The activations' sums must be those from before the changes.
  void forward(std::span<const FeatureChange> changes, Activations& activations) const;
  /// Adds to the gradient, given how much the objective rises with each output. `carried` is how
  /// much it rises with each sum through the later steps that went on from them, and gains this
  /// one.
  void backward(std::span<const FeatureChange> changes, const Activations& activations,
                const Outputs& slopes, FirstLayer& carried);
  /// Takes a step up the gradient, and clears it.
  void update(float rate);

  std::vector<std::int16_t> rounded() const;

 private:
  struct alignas(64) Weights : std::array<float, kWeightCount> {};

  void share_out();

  const FeatureRows* rows_ = &feature_rows();
  std::vector<int> indices_ = parameter_indices();
  std::vector<float> parameters_ = std::vector<float>(kParameterCount);
  std::vector<float> means_ = parameters_;
  std::vector<float> squares_ = parameters_;
  std::unique_ptr<Weights> weights_ = std::make_unique<Weights>();
  std::unique_ptr<Weights> gradient_ = std::make_unique<Weights>();
  int updates_ = 0;
};

}  // namespace plyground::territory::network
