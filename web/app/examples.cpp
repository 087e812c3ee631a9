#include "web/app/examples.h"

#include <algorithm>

#include "plyground/base/embedded_file.h"

namespace plyground {

std::span<const EmbeddedFile> example_files();

std::vector<web::Example> web::examples() {
  std::vector<Example> all;
  for (const EmbeddedFile& file : example_files()) {
    const std::string_view game = file.name.substr(0, file.name.find('/'));
    const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
    std::string kind = "example:" + std::string(game) + std::string(stem.substr(stem.find('-')));
    std::ranges::replace(kind, '-', '_');
    all.push_back({game, std::move(kind), file.bytes});
  }
  return all;
}

}  // namespace plyground
