// A small neural network, in whole numbers, that says what one mason should do and what it stands
// to gain. It is trained by self-play: see docs/bots.md.
#pragma once

#include <string_view>

#include "plyground/territory/bots/internal/network/layers.h"

namespace plyground::territory::network {

class Network {
 public:
  /// In parts of kUnit.
  using Outputs = std::array<std::int16_t, kOutputs>;

  /// The first layer before it is rectified. They have no sign, so that they may wrap on the way.
  using Sums = std::array<std::uint16_t, kFirstUnits>;

  /// Takes kParameterCount of them.
  explicit Network(std::span<const std::int16_t> parameters);

  Outputs run(const Features& features) const;
  /// Brings the sums of some earlier features up to date, and goes on from them.
  Outputs run(Sums& sums, std::span<const FeatureChange> changes) const;
  /// The same in 128-bit vectors, as a processor without AVX2 runs it.
  Outputs run_narrowly(Sums& sums, std::span<const FeatureChange> changes) const;

 private:
  static constexpr int kPaddedOutputs = 24;

  template <int kLanes>
  Outputs run_in_lanes(Sums& sums, std::span<const FeatureChange> changes) const;

  const FeatureRows& rows_ = feature_rows();
  alignas(64) std::array<std::int16_t, kSecondWeights> first_;
  // By pairs of inputs, whose weights for one output lie side by side.
  alignas(64) std::array<std::int16_t, kFirstUnits * kSecondUnits> second_;
  alignas(64) std::array<std::int16_t, kSecondUnits * kPaddedOutputs> last_{};
  std::array<std::int16_t, kSecondUnits> biases_;
};

/// Remembers the latest answers, as a search meets the same surroundings again and again. For new
/// ones it starts from the first layer's sums for that team and cell, as NNUE does (Nasu, 2018).
class CachedNetwork {
 public:
  /// Must not outlive its network. It keeps to 3 MB, however many answers are wanted.
  CachedNetwork(const Network& network, const Field& field, std::int64_t wanted);

  /// Good until the next call.
  const Network::Outputs& run(const SerialPlay& play);

 private:
  struct Entry {
    std::uint64_t key = 0;
    Network::Outputs outputs{};
  };

  struct Place {
    Features features;
    Network::Sums sums{};
  };

  const Network& network_;
  std::vector<Place> places_;
  std::vector<Entry> entries_;
};

/// A file of parameters has two bytes for each, the low one first.
std::vector<std::int16_t> parameters_in(std::string_view bytes);

/// With those of parameters.bin.
const Network& trained_network();

}  // namespace plyground::territory::network
