#pragma once

#include <span>
#include <string_view>

namespace plyground::fuzz {

/// Gives any bytes to readers of one kind, and aborts if what they accept does not read back.
struct Target {
  std::string_view name;
  void (*run)(std::string_view bytes);
};

std::span<const Target> targets();

}  // namespace plyground::fuzz
