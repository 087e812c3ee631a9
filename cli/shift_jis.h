#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plyground::cli {

/// Shift_JIS, as Windows writes it, as UTF-8; or nothing if the bytes are not that.
std::optional<std::string> from_shift_jis(std::string_view bytes);

}  // namespace plyground::cli
