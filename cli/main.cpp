#include "cli/command.h"

namespace plyground::cli {

void add_commands(CLI::App& app) {
  CLI::App& territory = *app.add_subcommand("territory", "Kosen Procon 2023's castle game");
  territory.require_subcommand(1);
#include "commands.inc"
}

}  // namespace plyground::cli

int main(int argc, char** argv) {
  using namespace plyground::cli;
  CLI::App app("Solve, replay and share Speed, Invisible and Territory.", "plyground");
  app.set_version_flag("--version", "plyground " PLYGROUND_VERSION);
  app.require_subcommand(1);
  add_commands(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return static_cast<int>(app.exit(error) == 0 ? Exit::kDone : Exit::kBadInput);
  }
  return static_cast<int>(Exit::kDone);
}
