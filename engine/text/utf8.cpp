#include "plyground/text/utf8.h"

#include <array>
#include <bit>

namespace plyground {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;

bool is_scalar_value(char32_t character) {
  return character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return kReplacementCharacter;

  char32_t character = lead & (0x7fU >> length);
  for (const unsigned char byte : text.substr(0, length - 1)) {
    if ((byte & 0xc0) != 0x80) return kReplacementCharacter;
    character = character << 6 | (byte & 0x3fU);
  }
  if (character < kSmallestOfLength[length] || !is_scalar_value(character)) {
    return kReplacementCharacter;
  }
  text.remove_prefix(length - 1);
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80U >> trailing | character >> (6 * trailing));
  while (trailing-- > 0) text += static_cast<char>(0x80 | (character >> (6 * trailing) & 0x3f));
}

bool is_ascii(std::string_view bytes) {
  unsigned char any = 0;
  for (const unsigned char byte : bytes) any |= byte;
  return any < 0x80;
}

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  while (!bytes.empty()) {
    const std::size_t before = bytes.size();
    if (take_character(bytes) == kReplacementCharacter && before - bytes.size() == 1) return false;
  }
  return true;
}

Location locate(std::string_view text, std::size_t offset) {
  Location where{1, 1};
  char32_t previous = 0;
  for (std::string_view rest = text.substr(0, offset); !rest.empty();) {
    const char32_t character = take_character(rest);
    if (character == '\r' || (character == '\n' && previous != '\r')) {
      where = {where.line + 1, 1};
    } else if (character != '\n' && character != kByteOrderMark) {
      ++where.column;
    }
    previous = character;
  }
  return where;
}

std::string excerpt(std::string_view text, int max_characters) {
  std::string result;
  for (int count = 0; count < max_characters && !text.empty(); ++count) {
    const char32_t character = take_character(text);
    append_character(result, is_control(character) ? kReplacementCharacter : character);
  }
  if (!text.empty()) result += "…";
  return result;
}

}  // namespace plyground
