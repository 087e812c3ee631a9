#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plyground {

enum class Encoding { kUtf8, kUtf16LittleEndian, kUtf16BigEndian, kOther };

/// UTF-16 is known by its byte order mark or, without one, by an ASCII first character.
Encoding detect_encoding(std::string_view bytes);

/// UTF-16 as UTF-8, or nothing if it is malformed.
std::optional<std::string> from_utf16(std::string_view bytes, Encoding order);

}  // namespace plyground
