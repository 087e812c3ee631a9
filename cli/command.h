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

}  // namespace plyground::cli
