#include "cli/arena/fingerprint.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>
#include <span>

#include "cli/process/spawn.h"
#include "plyground/arena/bot_revisions.h"
#include "plyground/arena/results.h"

namespace plyground::cli {
namespace {

using namespace arena;
namespace fs = std::filesystem;

Result<std::string> checksum_of_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string checksums;
  std::array<char, 1 << 16> block;
  while (file) {
    file.read(block.data(), block.size());
    checksums += fingerprint_of(std::string_view(block.data(), file.gcount()));
  }
  if (!file.eof()) return fail({"file:unreadable", path, std::strerror(errno)});
  return fingerprint_of(checksums);
}

/// Machines that share a run seldom have the same build of python3 or sh.
bool is_the_systems(const fs::path& program) {
  return program.parent_path() == "/bin" || program.parent_path() == "/usr/bin";
}

bool is_shell(const std::string& word) {
  const fs::path name = fs::path(word).filename();
  return name == "sh" || name == "bash" || name == "dash" || name == "zsh";
}

/// A shell's command without its output files, and without what stands before the program.
std::vector<std::string> plain_command(std::span<const std::string> words) {
  std::vector<std::string> command;
  bool is_output = false;
  for (const std::string& word : words) {
    const bool is_prefix = command.empty() && (word == "exec" || word.contains('='));
    if (!is_output && !is_prefix && word != ">" && word != "<") command.push_back(word);
    is_output = word == ">";
  }
  return command;
}

/// The words of a command that may be files, as paths from the current folder.
class NamedPaths {
 public:
  explicit NamedPaths(std::span<const std::string> command) { add_command(command, {}); }

  const std::vector<std::string>& all() const { return all_; }
  bool is_run(const std::string& path) const { return run_.contains(path); }

 private:
  void add_command(std::span<const std::string> command, const fs::path& folder) {
    const auto [word, script] = find_program_words(command);
    const fs::path program =
        word.contains('/') ? folder / word : fs::path(find_program(word).value_or(""));
    if (!is_the_systems(program)) run_.insert(add(program));
    if (!script.empty()) run_.insert(add(folder / script));

    bool after_shell = false;
    for (std::size_t index = 1; index < command.size(); ++index) {
      const std::string& previous = command[index - 1];
      after_shell = after_shell || is_shell(previous);
      if (after_shell && previous.starts_with('-') && previous.ends_with('c')) {
        add_shell_line(command[index], folder);
      } else {
        add_argument(command[index], folder);
      }
    }
  }

  /// The argument of `sh -c`: each of its commands, in the folder to which `cd` has led.
  void add_shell_line(const std::string& line, fs::path folder) {
    auto words = split_words(line, ";&|()\n<>").value_or(std::vector<std::string>{});
    const auto is_one_redirection = [](const std::string& one, const std::string& next) {
      return one == ">" && next == "&";
    };
    words.erase(std::unique(words.begin(), words.end(), is_one_redirection), words.end());
    const auto is_separator = [](const std::string& word) {
      return word.size() == 1 && std::string_view(";&|()\n").contains(word[0]);
    };
    for (auto start = words.begin(); start != words.end();) {
      const auto end = std::find_if(start, words.end(), is_separator);
      const std::vector<std::string> command = plain_command({start, end});
      for (const std::string& word : std::span(start, end)) {
        if (word.contains('=')) add_argument(word, folder);
      }
      if (command.size() > 1 && command[0] == "cd") {
        folder /= command[1];
      } else if (!command.empty()) {
        add_command(command, folder);
      }
      start = std::find_if_not(end, words.end(), is_separator);
    }
  }

  /// The argument, the value in --option=value, and the same for each word within it.
  void add_argument(const std::string& argument, const fs::path& folder) {
    auto words = split_words(argument).value_or(std::vector<std::string>{});
    words.insert(words.begin(), argument);
    for (const std::string& word : words) {
      add(folder / word);
      add(folder / word.substr(word.find('=') + 1));
    }
  }

  std::string add(const fs::path& path) {
    if (std::ranges::count(all_, path.string()) == 0) all_.push_back(path);
    return path;
  }

  std::vector<std::string> all_;
  std::set<std::string> run_;  // programs and their scripts
};

}  // namespace

Result<Fingerprint> Fingerprint::take(const BotSpec& bot) {
  Fingerprint fingerprint;
  if (bot.command.empty()) {
    // The weights count, wherever their file is and however it is laid out.
    std::string identity = bot.text;
    if (!bot.weights_file.empty())
      identity.erase(identity.rfind('=' + bot.weights_file), 1 + bot.weights_file.size());
    for (const auto& [name, value] : bot.weights) identity += ',' + name + std::to_string(value);
    identity += arena::revision_of(bot.built_in_name());
    fingerprint.text_ = fingerprint_of(identity);
    return fingerprint;
  }
  std::string identity;
  for (const std::string& word : bot.command) identity += word + '\0';
  const NamedPaths paths(bot.command);
  for (const std::string& path : paths.all()) {
    std::error_code missing;
    if (!fs::is_regular_file(path, missing)) continue;
    File file{path, fs::last_write_time(path, missing)};
    PLY_TRY(file.checksum, checksum_of_file(path));
    identity += file.checksum;
    if (paths.is_run(path)) fingerprint.program_files_.push_back(file);
  }
  fingerprint.text_ = fingerprint_of(identity);
  return fingerprint;
}

Result<void> Fingerprint::check_program_unchanged() const {
  for (const File& file : program_files_) {
    if (std::error_code missing; fs::last_write_time(file.path, missing) == file.written) continue;
    if (checksum_of_file(file.path) != file.checksum)
      return fail({"arena:changed_in_run", file.path});
  }
  return {};
}

}  // namespace plyground::cli
