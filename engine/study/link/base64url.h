#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plyground::study {

/// RFC 4648's URL-safe alphabet, without padding.
std::string to_base64url(std::string_view bytes);

/// Takes only what `to_base64url` can write, so no two texts give the same bytes.
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace plyground::study
