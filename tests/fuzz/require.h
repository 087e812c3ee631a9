#pragma once

#include <cstdio>
#include <cstdlib>

#include "plyground/text/result.h"

namespace plyground::fuzz {

inline void require(bool condition, const char* claim) {
  if (condition) return;
  std::fprintf(stderr, "not true: %s\n", claim);
  std::abort();
}

/// Whether a reader took its input. If it did not, it must have said why.
template <typename T>
bool accepted(const Result<T>& read) {
  require(read || !read.error().cause.kind.empty(), "an error has a cause");
  return read.has_value();
}

}  // namespace plyground::fuzz
