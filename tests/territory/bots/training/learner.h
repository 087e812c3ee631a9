// The network in floating point, with its gradient and the Adam optimiser (Kingma and Ba, 2015).
#pragma once

#include <span>
#include <vector>

#include "plyground/base/random.h"
#include "plyground/territory/bots/internal/network/layers.h"

namespace plyground::territory::network {

using Outputs = std::array<float, kOutputs>;

struct Activations {
  std::array<float, kFirstUnits> first;
  std::array<float, kSecondUnits> second;
  Outputs outputs;
};

class Learner {
 public:
  explicit Learner(Random& random);
  /// From parameters in parts of kUnit.
  explicit Learner(std::span<const std::int16_t> parameters);

  void forward(const Features& features, Activations& activations) const;
  /// Adds to the gradient, given how much the objective rises with each output.
  void backward(const Features& features, const Activations& activations, const Outputs& slopes);
  /// Takes a step up the gradient, and clears it.
  void update(float rate);

  std::vector<std::int16_t> rounded() const;

 private:
  void share_out();

  std::vector<int> indices_ = parameter_indices();
  std::vector<float> parameters_ = std::vector<float>(kParameterCount);
  std::vector<float> means_ = parameters_;
  std::vector<float> squares_ = parameters_;
  std::vector<float> weights_ = std::vector<float>(kWeightCount);
  std::vector<float> gradient_ = weights_;
  int updates_ = 0;
};

}  // namespace plyground::territory::network
