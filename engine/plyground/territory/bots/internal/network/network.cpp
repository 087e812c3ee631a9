#include "plyground/territory/bots/internal/network/network.h"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "plyground/base/embedded_file.h"
#include "plyground/base/random.h"

namespace plyground {
std::span<const EmbeddedFile> network_files();
}  // namespace plyground

namespace plyground::territory::network {
namespace {

// Each is one 128-bit register. The first has no sign, so that its sums may wrap.
using Lanes = std::uint16_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Sums = std::int32_t __attribute__((vector_size(16)));
constexpr int kLanes = sizeof(Lanes) / sizeof(std::int16_t);

constexpr auto kFeatureKeys = [] {
  std::array<std::uint64_t, kFeatureCount> keys{};
  Random random(1);
  for (std::uint64_t& key : keys) key = random.next();
  return keys;
}();

template <typename Vector>
Vector load(const std::int16_t* numbers) {
  Vector vector;
  std::memcpy(&vector, numbers, sizeof vector);
  return vector;
}

/// The lanes' products, added up in twos. No compiler finds the one instruction by itself.
Sums multiply_pairs(Shorts a, Shorts b) {
#if defined(__SSE2__)
  return __builtin_ia32_pmaddwd128(a, b);
#elif defined(__wasm_simd128__)
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  Sums sums{};
  for (int lane = 0; lane < kLanes; ++lane) sums[lane / 2] += a[lane] * b[lane];
  return sums;
#endif
}

/// The inputs times each of kRows rows of weights, some rows at a time so as to share the loads.
template <int kRows, int kAtOnce, std::size_t kSize>
std::array<int, kRows> multiply(const std::array<std::int16_t, kSize>& inputs,
                                const std::int16_t* weights) {
  static_assert(kRows % kAtOnce == 0 && kSize % kLanes == 0);
  std::array<int, kRows> products;
  for (int first = 0; first < kRows; first += kAtOnce) {
    std::array<Sums, kAtOnce> sums{};
    for (std::size_t at = 0; at < kSize; at += kLanes) {
      const auto some = load<Shorts>(&inputs[at]);
#pragma GCC unroll 16
      for (int row = 0; row < kAtOnce; ++row)
        sums[row] += multiply_pairs(some, load<Shorts>(weights + (first + row) * kSize + at));
    }
#pragma GCC unroll 16
    for (int row = 0; row < kAtOnce; ++row)
      products[first + row] = (sums[row][0] + sums[row][1] + sums[row][2] + sums[row][3]) / kUnit;
  }
  return products;
}

/// Capped so that the next layer's sums fit in 32 bits.
template <int kUnits>
std::int16_t rectified(int sum) {
  return static_cast<std::int16_t>(std::clamp(sum, 0, INT32_MAX / kUnits / kLargestParameter));
}

}  // namespace

Network::Network(std::span<const std::int16_t> parameters) {
  assert(parameters.size() == kParameterCount);
  weights_.reserve(kWeightCount);
  for (const int index : parameter_indices()) weights_.push_back(parameters[index]);
}

Network::Outputs Network::run(const Features& features) const {
  std::array<std::int16_t, kFirstUnits> first;
  // In parts that fit the registers.
  constexpr int kRegisters = 12;
  static_assert(kFirstUnits % (kRegisters * kLanes) == 0);
  for (int start = 0; start < kFirstUnits; start += kRegisters * kLanes) {
    std::array<Lanes, kRegisters> sums{};
    for (const int feature : features.list()) {
      const std::int16_t* row = &weights_[feature * kFirstUnits + start];
#pragma GCC unroll 12
      for (int part = 0; part < kRegisters; ++part) sums[part] += load<Lanes>(row + part * kLanes);
    }
    std::memcpy(&first[start], sums.data(), sizeof sums);
  }
  for (std::int16_t& unit : first) unit = rectified<kFirstUnits>(unit);

  const std::array inner = multiply<kSecondUnits, 8>(first, &weights_[kSecondWeights]);
  std::array<std::int16_t, kSecondUnits> second;
  for (int unit = 0; unit < kSecondUnits; ++unit)
    second[unit] = rectified<kSecondUnits>(weights_[kSecondBiases + unit] + inner[unit]);

  const std::array last = multiply<kOutputs, kOutputs / 2>(second, &weights_[kOutputWeights]);
  Outputs outputs;
  for (int output = 0; output < kOutputs; ++output)
    outputs[output] =
        static_cast<std::int16_t>(std::clamp<int>(last[output], INT16_MIN, INT16_MAX));
  return outputs;
}

CachedNetwork::CachedNetwork(const Network& network, std::int64_t wanted)
    : network_(network),
      entries_(
          std::bit_ceil(static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 1, 1 << 14)))) {}

const Network::Outputs& CachedNetwork::run(const SerialPlay& play) {
  const Features features(play);
  std::uint64_t key = 0;
  for (const std::uint16_t feature : features.list()) key += kFeatureKeys[feature];
  Entry& entry = entries_[key & (entries_.size() - 1)];
  if (entry.key != key) entry = {key, network_.run(features)};
  return entry.outputs;
}

std::vector<std::int16_t> parameters_in(std::string_view bytes) {
  static_assert(std::endian::native == std::endian::little);
  std::vector<std::int16_t> parameters(bytes.size() / sizeof(std::int16_t));
  std::memcpy(parameters.data(), bytes.data(), parameters.size() * sizeof(std::int16_t));
  return parameters;
}

const Network& trained_network() {
  static const Network network(parameters_in(network_files().front().bytes));
  return network;
}

}  // namespace plyground::territory::network
