#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plyground::web {

/// A file of assets/examples: "<game>/<number>-<name>.txt", holding a case or a link.
struct Example {
  std::string_view game;
  std::string title_kind;  // "example:<game>_<name>"
  std::string_view text;
};

/// By game, and then by number.
std::vector<Example> examples();

}  // namespace plyground::web
