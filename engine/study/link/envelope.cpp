#include "plyground/study/link/envelope.h"

#include <algorithm>

#include "plyground/base/checksum.h"
#include "plyground/study/link/base64url.h"

namespace plyground::study {
namespace {

constexpr std::size_t kChecksumBytes = 4;
constexpr std::string_view kBlanks = " \t\r\n";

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

/// Without a byte order mark, blanks, and the brackets or quotes that mail and chat put round it.
std::string_view unwrapped(std::string_view text) {
  const std::size_t start = text.find_first_not_of("\xef\xbb\xbf \t\r\n<\"'`(");
  const std::size_t last = text.find_last_not_of(" \t\r\n>\"'`).,");
  return start == text.npos || last == text.npos || last < start
             ? std::string_view()
             : text.substr(start, last - start + 1);
}

}  // namespace

std::string seal(const Envelope& envelope) {
  std::string body{static_cast<char>(kLinkVersion), static_cast<char>(envelope.game)};
  for (const auto& [tag, contents] : envelope.sections) {
    body += static_cast<char>(tag);
    append_length(body, contents.size());
    body += contents;
  }
  // A last digit with spare zero bits is never - or _, which chat programs leave out of a link.
  if ((kChecksumBytes + body.size()) % 3 == 0) body += '\0';
  return to_base64url(checksum_of(body) + body);
}

Result<Envelope> unseal(std::string_view link) {
  link = unwrapped(link);
  std::string payload(link.substr(link.find('#') + 1));
  std::erase_if(payload, [](char letter) { return kBlanks.contains(letter); });  // folded by mail
  const std::optional<std::string> bytes = from_base64url(payload);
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
  constexpr std::size_t kLongestAddress = 8192;  // which spares a pass over a huge case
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
