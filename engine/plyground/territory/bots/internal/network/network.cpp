#include "plyground/territory/bots/internal/network/network.h"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "plyground/base/avx2.h"
#include "plyground/base/embedded_file.h"

namespace plyground {
std::span<const EmbeddedFile> network_files();
}  // namespace plyground

namespace plyground::territory::network {
namespace {

/// One register of kLanes 16-bit numbers, or of half as many 32-bit ones. They are passed by
/// reference, since a wide one is passed one way with AVX2 and another without.
template <int kLanes>
struct Register;

template <>
struct Register<8> {
  using Words = std::uint16_t __attribute__((vector_size(16)));
  using Shorts = std::int16_t __attribute__((vector_size(16)));
  using Ints = std::int32_t __attribute__((vector_size(16)));

  /// Adds the lanes' products, two to each sum. No compiler finds the one instruction by itself.
  static void add_products(Ints& sums, const Shorts& a, const Shorts& b) {
#if defined(__SSE2__)
    sums += __builtin_ia32_pmaddwd128(a, b);
#elif defined(__wasm_simd128__)
    sums += __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
    for (int lane = 0; lane < 8; ++lane) sums[lane / 2] += a[lane] * b[lane];
#endif
  }
};

#ifdef PLY_MAY_USE_AVX2
template <>
struct Register<16> {
  using Words = std::uint16_t __attribute__((vector_size(32)));
  using Shorts = std::int16_t __attribute__((vector_size(32)));
  using Ints = std::int32_t __attribute__((vector_size(32)));

  [[gnu::target("avx2")]] static void add_products(Ints& sums, const Shorts& a, const Shorts& b) {
    sums += __builtin_ia32_pmaddwd256(a, b);
  }
};
#endif

template <int kLanes>
[[gnu::always_inline]] inline void add_rows(Network::Sums& sums,
                                            std::span<const FeatureChange> changes,
                                            const FeatureRows& rows, const std::int16_t* weights) {
  using Words = Register<kLanes>::Words;
  // So many symmetries at a time as fit the registers.
  constexpr int kPerRow = kFirstFilters / kLanes;
  constexpr int kAtOnce = std::bit_floor(12U / kPerRow);
  static_assert(kFirstFilters % kLanes == 0);
  for (int first = 0; first < kSymmetries; first += kAtOnce) {
    std::array<Words, kAtOnce * kPerRow> parts;
#pragma GCC unroll 12
    for (int part = 0; part < kAtOnce * kPerRow; ++part)
      std::memcpy(&parts[part], &sums[first * kFirstFilters + part * kLanes], sizeof(Words));
    for (const auto [feature, sign] : changes) {
#pragma GCC unroll 12
      for (int part = 0; part < kAtOnce * kPerRow; ++part) {
        Words terms;
        const std::int16_t* row = weights + rows[feature][first + part / kPerRow];
        std::memcpy(&terms, row + part % kPerRow * kLanes, sizeof terms);
        parts[part] += terms * static_cast<std::uint16_t>(sign);
      }
    }
#pragma GCC unroll 12
    for (int part = 0; part < kAtOnce * kPerRow; ++part)
      std::memcpy(&sums[first * kFirstFilters + part * kLanes], &parts[part], sizeof(Words));
  }
}

/// The inputs times the weights. Half of the pairs of inputs are zero, and are passed over.
template <int kLanes, int kColumns, std::size_t kInputs>
[[gnu::always_inline]] inline std::array<int, kColumns> multiply(
    const std::array<std::int16_t, kInputs>& inputs, const std::int16_t* weights) {
  using Shorts = Register<kLanes>::Shorts;
  using Ints = Register<kLanes>::Ints;
  const auto pairs = std::bit_cast<std::array<std::int32_t, kInputs / 2>>(inputs);
  std::array<std::uint8_t, kInputs / 2> active;
  std::size_t count = 0;
#pragma GCC unroll 16
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    active[count] = static_cast<std::uint8_t>(pair);
    count += pairs[pair] != 0 ? 1 : 0;
  }

  constexpr int kAtOnce = std::min(8, 2 * kColumns / kLanes);
  std::array<int, kColumns> products;
  for (int first = 0; first < kColumns; first += kAtOnce * kLanes / 2) {
    std::array<Ints, kAtOnce> sums{};
    for (const int pair : std::span(active).first(count)) {
      const auto both = reinterpret_cast<Shorts>(Ints{} + pairs[pair]);
#pragma GCC unroll 8
      for (int part = 0; part < kAtOnce; ++part) {
        Shorts row;
        std::memcpy(&row, weights + 2 * (pair * kColumns + first) + part * kLanes, sizeof row);
        Register<kLanes>::add_products(sums[part], both, row);
      }
    }
    std::memcpy(&products[first], sums.data(), sizeof sums);
  }
  return products;
}

/// Capped so that the next layer's sums fit in 32 bits.
template <int kUnits, typename Sum>
std::int16_t rectified(Sum sum) {
  constexpr Sum kLargest = INT32_MAX / kUnits / kLargestParameter;
  return static_cast<std::int16_t>(std::min(std::max(sum, Sum{0}), kLargest));
}

}  // namespace

Network::Network(std::span<const std::int16_t> parameters) {
  assert(parameters.size() == kParameterCount);
  const std::vector indices = parameter_indices();
  std::ranges::copy(parameters.first(kSecondWeights), first_.begin());
  const auto paired = [](int input, int output, int columns) {
    return 2 * (input / 2 * columns + output) + input % 2;
  };
  for (int unit = 0; unit < kSecondUnits; ++unit) {
    for (int input = 0; input < kFirstUnits; ++input) {
      second_[paired(input, unit, kSecondUnits)] =
          parameters[indices[kSecondWeights + input * kSecondUnits + unit]];
    }
    biases_[unit] = parameters[indices[kSecondBiases + unit]];
    for (int output = 0; output < kOutputs; ++output) {
      last_[paired(unit, output, kPaddedOutputs)] =
          parameters[indices[kOutputWeights + output * kSecondUnits + unit]];
    }
  }
}

template <int kLanes>
[[gnu::always_inline]] inline Network::Outputs Network::run_in_lanes(
    Sums& sums, std::span<const FeatureChange> changes) const {
  add_rows<kLanes>(sums, changes, rows_, first_.data());
  std::array<std::int16_t, kFirstUnits> first;
  for (int unit = 0; unit < kFirstUnits; ++unit)
    first[unit] = rectified<kFirstUnits>(static_cast<std::int16_t>(sums[unit]));

  const std::array inner = multiply<kLanes, kSecondUnits>(first, second_.data());
  std::array<std::int16_t, kSecondUnits> second;
  for (int unit = 0; unit < kSecondUnits; ++unit)
    second[unit] = rectified<kSecondUnits>(biases_[unit] + inner[unit] / kUnit);

  const std::array last = multiply<kLanes, kPaddedOutputs>(second, last_.data());
  Outputs outputs;
  for (int output = 0; output < kOutputs; ++output)
    outputs[output] =
        static_cast<std::int16_t>(std::clamp<int>(last[output] / kUnit, INT16_MIN, INT16_MAX));
  return outputs;
}

Network::Outputs Network::run(const Features& features) const {
  Sums sums{};
  Features::Changes room;
  return run(sums, features.changes_from({}, room));
}

Network::Outputs Network::run(Sums& sums, std::span<const FeatureChange> changes) const {
#ifdef PLY_MAY_USE_AVX2
  if (__builtin_cpu_supports("avx2"))
    return [&] [[gnu::target("avx2")]] { return run_in_lanes<16>(sums, changes); }();
#endif
  return run_narrowly(sums, changes);
}

Network::Outputs Network::run_narrowly(Sums& sums, std::span<const FeatureChange> changes) const {
  return run_in_lanes<8>(sums, changes);
}

CachedNetwork::CachedNetwork(const Network& network, const Field& field, std::int64_t wanted)
    : network_(network),
      places_(place_count(field)),
      entries_(
          std::bit_ceil(static_cast<std::size_t>(std::clamp<std::int64_t>(wanted, 1, 1 << 14)))) {}

const Network::Outputs& CachedNetwork::run(const SerialPlay& play) {
  const Features features(play);
  const std::uint64_t key = features.hash();
  Entry& entry = entries_[key & (entries_.size() - 1)];
  if (entry.key == key) return entry.outputs;
  Place& place = places_[play.place_index()];
  Features::Changes room;
  entry = {key, network_.run(place.sums, features.changes_from(place.features, room))};
  place.features = features;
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
