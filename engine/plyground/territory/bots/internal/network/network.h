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

  /// Takes kParameterCount of them.
  explicit Network(std::span<const std::int16_t> parameters);

  Outputs run(const Features& features) const;

 private:
  std::vector<std::int16_t> weights_;
};

/// Remembers the latest answers, as a search meets the same surroundings again and again.
class CachedNetwork {
 public:
  /// Must not outlive its network. It keeps to 1 MB, however many answers are wanted.
  CachedNetwork(const Network& network, std::int64_t wanted);

  /// Good until the next call.
  const Network::Outputs& run(const SerialPlay& play);

 private:
  struct Entry {
    std::uint64_t key = 0;
    Network::Outputs outputs{};
  };

  const Network& network_;
  std::vector<Entry> entries_;
};

/// A file of parameters has two bytes for each, the low one first.
std::vector<std::int16_t> parameters_in(std::string_view bytes);

/// With those of parameters.bin.
const Network& trained_network();

}  // namespace plyground::territory::network
