#include "plyground/text/encoding.h"

#include "plyground/text/utf8.h"

namespace plyground {

Encoding detect_encoding(std::string_view bytes) {
  if (bytes.size() >= 2) {
    const bool first_zero = bytes[0] == '\0';
    const bool second_zero = bytes[1] == '\0';
    if (bytes.starts_with("\xff\xfe") || (second_zero && !first_zero)) {
      return Encoding::kUtf16LittleEndian;
    }
    if (bytes.starts_with("\xfe\xff") || (first_zero && !second_zero)) {
      return Encoding::kUtf16BigEndian;
    }
  }
  return is_utf8(bytes) ? Encoding::kUtf8 : Encoding::kOther;
}

std::optional<std::string> from_utf16(std::string_view bytes, Encoding order) {
  constexpr char32_t kHighSurrogate = 0xd800;
  constexpr char32_t kLowSurrogate = 0xdc00;
  constexpr char32_t kSurrogateBits = 0x3ff;
  if (bytes.size() % 2 != 0) return std::nullopt;

  const std::size_t high_byte = order == Encoding::kUtf16BigEndian ? 0 : 1;
  std::string text;
  char32_t pending = 0;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[at + high_byte]) << 8 |
                          static_cast<unsigned char>(bytes[at + 1 - high_byte]);
    const char32_t kind = unit & ~kSurrogateBits;
    if ((pending != 0) != (kind == kLowSurrogate)) return std::nullopt;
    if (kind == kLowSurrogate) {
      append_character(text,
                       0x10000 + ((pending & kSurrogateBits) << 10 | (unit & kSurrogateBits)));
    } else if (kind != kHighSurrogate) {
      append_character(text, unit);
    }
    pending = kind == kHighSurrogate ? unit : 0;
  }
  if (pending != 0) return std::nullopt;
  return text;
}

}  // namespace plyground
