#pragma once

#include <string>
#include <string_view>

#include "plyground/study/study.h"

namespace plyground::study {

/// Chat programs may cut a longer link.
inline constexpr std::size_t kChatLinkCharacters = 2'000;

/// A longer link is better sent as a file.
inline constexpr std::size_t kBrowserLinkCharacters = 64'000;

/// The game's own sections, without the code and the lesson, and back.
Sections pack_game(const Study& study);
Result<Study> unpack_game(Game game, Sections sections);

/// `address`, less any fragment of its own, then # and the study.
std::string write_link(const Study& study, std::string_view address);

/// A warning about a link of this length, if it needs one.
std::optional<Message> link_advice(std::size_t characters);

/// The study in a link, whatever its address. A link that is cut or altered is an error.
Result<Study> read_link(std::string_view link);

}  // namespace plyground::study
