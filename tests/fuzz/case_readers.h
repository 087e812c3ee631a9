// What people paste or open. Whatever is accepted must survive a link and a file.
#pragma once

#include <string_view>

namespace plyground::fuzz {

/// The encodings, the detection of the game, and then the reader of each game, whatever was
/// detected.
void any_case(std::string_view bytes);
void territory_json(std::string_view bytes);
/// What a program printed, as Speed's and as Invisible's.
void printout(std::string_view bytes);
void any_link(std::string_view bytes);

}  // namespace plyground::fuzz
