#include "plyground/study/link/envelope.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "plyground/base/checksum.h"

namespace plyground::study {
namespace {

constexpr std::size_t kChecksumBytes = 4;
constexpr std::size_t kLongestAddress = 8192;  // which spares a pass over a huge case
constexpr std::string_view kBlanks = " \t\r\n";

constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::uint8_t kNoDigit = 0xff;

constexpr auto kDigits = [] {
  std::array<std::uint8_t, 256> digits{};
  digits.fill(kNoDigit);
  for (std::uint8_t value = 0; const unsigned char letter : kAlphabet) digits[letter] = value++;
  return digits;
}();

std::string checksum_of(std::string_view body) {
  BitWriter out;
  out.bits(crc32(body), 8 * kChecksumBytes);
  return out.bytes();
}

void append_length(std::string& bytes, std::size_t length) {
  for (; length >= 0x80; length >>= 7) bytes += static_cast<char>(length | 0x80);
  bytes += static_cast<char>(length);
}

/// Takes a length, and then that many bytes.
Result<std::string_view> take_counted(std::string_view& bytes) {
  constexpr int kWidestShift = 28;
  std::uint64_t length = 0;
  for (int shift = 0; shift <= kWidestShift && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    length |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
    if (byte >= 0x80) continue;
    if (length > bytes.size()) break;
    const std::string_view counted = bytes.substr(0, length);
    bytes.remove_prefix(length);
    return counted;
  }
  return fail("link:damaged");
}

Result<Sections> read_sections(std::string_view bytes) {
  Sections sections;
  while (!bytes.empty() && bytes != std::string_view("\0", 1)) {
    const auto tag = static_cast<Tag>(bytes.front());
    bytes.remove_prefix(1);
    PLY_TRY(const std::string_view contents, take_counted(bytes));
    if (tag <= (sections.empty() ? 0 : sections.rbegin()->first)) return fail("link:damaged");
    sections.emplace(tag, contents);
  }
  return sections;
}

bool is_letter_or_digit(char byte) {
  return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

/// A payload ends in a letter or a digit, so whatever else follows it is not part of it.
std::string_view without_ending(std::string_view text) {
  while (!text.empty() && !is_letter_or_digit(text.back())) text.remove_suffix(1);
  return text;
}

/// Without the brackets, quotes, punctuation and Markdown that mail and chat put round a link.
std::string_view unwrapped(std::string_view text) {
  const auto start = std::ranges::find_if(text, [](char byte) {
    return is_letter_or_digit(byte) || std::string_view("#/.[{").contains(byte);
  });
  const std::string_view opening(text.begin(), start);
  text.remove_prefix(opening.size());
  const std::string_view head = text.substr(0, kLongestAddress);
  const std::string_view line = head.substr(0, head.find('\n'));
  if (opening.ends_with("```") && !line.contains('#')) {  // the name of a fence's language
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  } else if (text.starts_with('[')) {
    const std::size_t label_end = line.find("](");
    text.remove_prefix(label_end == line.npos ? 1 : label_end + 2);
  }
  return without_ending(text);
}

/// What follows the #, up to the first character that no payload has. Mail may have folded it.
std::string payload_of(std::string_view link) {
  std::string payload;
  link.remove_prefix(link.find('#') + 1);
  while (!link.empty()) {
    const auto end = std::ranges::find_if(
        link, [](unsigned char letter) { return kDigits[letter] == kNoDigit; });
    payload += std::string_view(link.begin(), end);
    if (end == link.end() || !kBlanks.contains(*end)) break;
    link = {end + 1, link.end()};
  }
  return std::string(without_ending(payload));
}

}  // namespace

std::string to_base64url(std::string_view bytes) {
  std::string text((8 * bytes.size() + 5) / 6, '\0');
  char* next = text.data();
  unsigned pending = 0;
  int bits = 0;
  for (const unsigned char byte : bytes) {
    pending = pending << 8 | byte;
    for (bits += 8; bits >= 6; bits -= 6) *next++ = kAlphabet[pending >> (bits - 6) & 63];
  }
  if (bits > 0) *next = kAlphabet[pending << (6 - bits) & 63];
  return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
  std::string bytes(3 * text.size() / 4, '\0');
  char* next = bytes.data();
  unsigned pending = 0;
  int bits = 0;
  for (const unsigned char letter : text) {
    if (kDigits[letter] == kNoDigit) return std::nullopt;
    pending = pending << 6 | kDigits[letter];
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    *next++ = static_cast<char>(pending >> bits);
  }
  if (bits == 6 || (pending & ((1U << bits) - 1)) != 0) return std::nullopt;
  return bytes;
}

std::string seal(const Envelope& envelope) {
  std::string body{static_cast<char>(kLinkVersion), static_cast<char>(envelope.game)};
  for (const auto& [tag, contents] : envelope.sections) {
    assert(tag > 0);  // 0 is the padding
    body += static_cast<char>(tag);
    append_length(body, contents.size());
    body += contents;
  }
  // A last digit with spare zero bits is never - or _, which chat programs leave out of a link.
  if ((kChecksumBytes + body.size()) % 3 == 0) body += '\0';
  return to_base64url(checksum_of(body) + body);
}

Result<Envelope> unseal(std::string_view link) {
  if (link.contains('#')) link = unwrapped(link);  // a bare payload may begin with - or _
  const std::optional<std::string> bytes = from_base64url(payload_of(link));
  if (!bytes || bytes->size() < kChecksumBytes + 2) return fail("link:damaged");
  const std::string_view body = std::string_view(*bytes).substr(kChecksumBytes);
  if (!bytes->starts_with(checksum_of(body))) return fail("link:damaged");

  const auto version = static_cast<unsigned char>(body[0]);
  const auto game = static_cast<unsigned char>(body[1]);
  if (version != kLinkVersion) return fail({"link:unknown_version", version});
  if (game >= kGameNames.size()) return fail({"link:unknown_game", game});
  PLY_TRY(Sections sections, read_sections(body.substr(2)));
  return Envelope{static_cast<Game>(game), std::move(sections)};
}

bool looks_like_link(std::string_view text) {
  constexpr std::size_t kShortestPayload = 12;
  text = unwrapped(text);
  const std::size_t hash = text.substr(0, kLongestAddress).find('#');
  if (hash == text.npos) return false;
  const std::string_view address = text.substr(0, hash);
  if (address.empty()) {  // unlike a Markdown heading
    return text.size() > kShortestPayload && text.find_first_of(kBlanks) == text.npos;
  }
  return address.find_first_of(" \t\r\n{,") == address.npos &&
         address.find_first_of("/.") != address.npos;
}

}  // namespace plyground::study
