// What other programs send to the command line.
#pragma once

#include <string_view>

namespace plyground::fuzz {

/// JSON Lines: a request to a bot, a bot's reply, and an arena's results.
void json_lines(std::string_view bytes);

/// A request to the server, each reply that the client reads, and the settings of both.
void http_bodies(std::string_view bytes);

}  // namespace plyground::fuzz
