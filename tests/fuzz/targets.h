#pragma once

#include <span>
#include <string_view>

namespace plyground::fuzz {

/// Gives any bytes to one reader, and aborts if what it accepts does not survive a link or a file.
struct Target {
  std::string_view name;
  void (*run)(std::string_view bytes);
};

std::span<const Target> targets();

}  // namespace plyground::fuzz
