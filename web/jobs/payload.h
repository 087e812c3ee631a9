// Carries values between the page and its worker. Both come from one build and a payload is never
// stored, so flat values travel as their bytes, and Boost.PFR finds the members of other structs.
// cereal and bitsery would have each struct list its members, for a portability that is not needed.
#pragma once

#include <cassert>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include <boost/pfr/core.hpp>

namespace plyground::web {

/// Calls `transfer(bytes, count)` on each flat part of a value, to write it or to fill it in.
template <typename T, typename Transfer>
void transfer_parts(T& value, const Transfer& transfer) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    transfer(&value, sizeof value);
  } else if constexpr (requires { value.size(); }) {
    std::size_t size = value.size();
    transfer(&size, sizeof size);
    if constexpr (requires { value.resize(size); }) value.resize(size);
    for (auto& item : value) transfer_parts(item, transfer);
  } else {
    boost::pfr::for_each_field(value, [&](auto& member) { transfer_parts(member, transfer); });
  }
}

template <typename T>
std::string to_payload(const T& value) {
  std::string bytes;
  transfer_parts(value, [&bytes](const void* from, std::size_t count) {
    bytes.append(static_cast<const char*>(from), count);
  });
  return bytes;
}

/// Reads the payload at the start of `bytes`, and removes it.
template <typename T>
T take_payload(std::string_view& bytes) {
  T value{};
  transfer_parts(value, [&bytes](void* into, std::size_t count) {
    assert(count <= bytes.size());
    std::memcpy(into, bytes.data(), count);
    bytes.remove_prefix(count);
  });
  return value;
}

template <typename T>
T from_payload(std::string_view bytes) {
  T value = take_payload<T>(bytes);
  assert(bytes.empty());
  return value;
}

}  // namespace plyground::web
