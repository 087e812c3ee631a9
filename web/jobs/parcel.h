// Carries values between the page and its worker. Both come from one build, so plain structs travel
// as their bytes; a parcel is never stored. Any other struct lists its members:
//   void members(auto& each) { each(field, start, turns); }
#pragma once

#include <cassert>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace plyground::web {
namespace parcel_detail {

template <typename Transfer>
struct Walker {
  Transfer transfer;  // (void* bytes, std::size_t count), in either direction

  template <typename... Values>
  void operator()(Values&... values) {
    (walk(values), ...);
  }

  template <typename T>
  void walk(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      transfer(&value, sizeof value);
    } else if constexpr (requires { value.members(*this); }) {
      value.members(*this);
    } else {
      std::size_t size = value.size();
      walk(size);
      if constexpr (requires { value.resize(size); }) value.resize(size);
      for (auto& item : value) walk(item);
    }
  }
};

}  // namespace parcel_detail

template <typename T>
std::string to_parcel(T value) {
  std::string bytes;
  const auto append = [&bytes](const void* from, std::size_t count) {
    bytes.append(static_cast<const char*>(from), count);
  };
  parcel_detail::Walker<decltype(append)>{append}(value);
  return bytes;
}

template <typename T>
T from_parcel(std::string_view bytes) {
  T value{};
  const auto take = [&bytes](void* into, std::size_t count) {
    assert(count <= bytes.size());
    std::memcpy(into, bytes.data(), count);
    bytes.remove_prefix(count);
  };
  parcel_detail::Walker<decltype(take)>{take}(value);
  return value;
}

}  // namespace plyground::web
