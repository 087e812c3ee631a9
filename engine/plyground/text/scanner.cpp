#include "plyground/text/scanner.h"

#include <algorithm>
#include <limits>

#include "plyground/text/utf8.h"

namespace plyground {

Location Scanner::locate(std::string_view word) const {
  auto offset = static_cast<std::size_t>(word.data() - text().data());
  while (word.empty() && offset > 0 && is_blank(text()[offset - 1])) --offset;
  return plyground::locate(text(), offset);
}

// Fences, small letters and all beyond ASCII come from '`' up. A heading in capitals has a P, which
// no card or number does.
bool is_bare_data(std::string_view text) {
  unsigned char highest = 0;
  for (const char byte : text) {
    highest = std::max(highest, static_cast<unsigned char>(byte | -static_cast<int>(byte == 'P')));
  }
  return highest < '`';
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : word) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value > (kLargest - (digit - '0')) / 10 ? kLargest : value * 10 + (digit - '0');
  }
  return negative ? -value : value;
}

}  // namespace plyground
