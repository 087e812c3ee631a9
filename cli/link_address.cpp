#include "cli/link_address.h"

#include <cstdlib>

namespace plyground::cli {

void add_base_option(CLI::App& command, std::string& base) {
  command
      .add_option("--base", base, "The page's address in links; else PLYGROUND_URL, else localhost")
      ->type_name("URL");
}

std::string link_address(const std::string& base) {
  if (!base.empty()) return base;
  const char* setting = std::getenv("PLYGROUND_URL");
  if (setting != nullptr && *setting != '\0') return setting;
  return "http://localhost:" + std::to_string(kDefaultPagePort) + '/';
}

}  // namespace plyground::cli
