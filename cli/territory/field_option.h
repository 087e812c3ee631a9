#pragma once

#include <string>

#include "plyground/territory/formats/read.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace plyground::cli {

/// Adds --field.
CLI::Option* add_field_option(CLI::App& command, std::string& path);

/// Gives a file's matches the field at `path` or, in a folder, the one field that fits them.
Result<territory::MatchFile> put_on_field(territory::MatchFile file, const std::string& path);

}  // namespace plyground::cli
