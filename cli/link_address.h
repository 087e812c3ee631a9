#pragma once

#include <string>

#include "cli/command.h"

namespace plyground::cli {

/// Where `./run` and `plyground open` serve the page by default.
inline constexpr int kDefaultPagePort = 8087;

/// Adds --base, for a command that prints links.
void add_base_option(CLI::App& command, std::string& base);

/// The address that links begin with: `base` if given, else PLYGROUND_URL, else the local page.
std::string link_address(const std::string& base = {});

}  // namespace plyground::cli
