#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include <CLI/CLI.hpp>

#include "plyground/text/result.h"

namespace plyground::cli {

/// The exit status.
enum class Exit { kDone = 0, kDifference = 1, kBadInput = 2 };

/// What a command does once its options are parsed. An error is printed, and exits with status 2.
void on_run(CLI::App& command, std::function<Result<Exit>()> run);

/// Ends the command's help with example command lines.
void add_examples(CLI::App& command, std::initializer_list<const char*> lines);

/// Adds the positional FILE. It stays empty for standard input.
void add_file_argument(CLI::App& command, std::string& path);

/// Where `./run` and `plyground open` serve the page by default.
inline constexpr int kDefaultPagePort = 8087;

/// Adds --base, for a command that prints links.
void add_base_option(CLI::App& command, std::string& base);

/// The address that links begin with: `base` if given, else PLYGROUND_URL, else the local page.
std::string link_address(const std::string& base = {});

// Each command is a file of commands/, and adds itself to its parent.
void add_speed(CLI::App& app);
void add_invisible(CLI::App& app);
void add_link(CLI::App& app);
void add_open(CLI::App& app);
void add_gen(CLI::App& app);
void add_stress(CLI::App& app);

void add_territory_replay(CLI::App& territory);
void add_territory_plan(CLI::App& territory);
void add_territory_analyse(CLI::App& territory);
void add_territory_review(CLI::App& territory);
void add_territory_diagnose(CLI::App& territory);
void add_territory_serve(CLI::App& territory);
void add_territory_play(CLI::App& territory);
void add_territory_bot(CLI::App& territory);
void add_territory_arena(CLI::App& territory);
void add_territory_tune(CLI::App& territory);

}  // namespace plyground::cli
