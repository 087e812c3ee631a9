#include "cli/players/bot_spec.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "cli/process/words.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/formats/record.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::cli {
namespace {

constexpr int kMaxMilliseconds = territory::kMaxTurnSeconds * 1000;
constexpr int kMaxNameCharacters = territory::kMaxNameBytes / 4 - 1;

/// Removes the text before a separator, and the separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

Result<void> read_option(std::string_view option, BotSpec& spec) {
  const std::string_view key = take_until(option, '=');
  if (key != "budget" && key != "ms") return fail({"player:unknown_option", excerpt(key)});
  const int limit = key == "ms" ? kMaxMilliseconds : territory::kMaxBudget;
  const std::int64_t value = parse_integer(option).value_or(0);
  if (value < 1 || value > limit) return fail({"player:bad_option", key, limit});
  if (key == "ms") {
    spec.time = std::chrono::milliseconds(value);
  } else {
    spec.budget = static_cast<int>(value);
  }
  return {};
}

bool is_program(const std::string& word) {
  std::error_code ignored;
  if (word.contains('/')) return std::filesystem::exists(word, ignored);
  const char* setting = std::getenv("PATH");
  for (std::string_view folders = setting == nullptr ? "" : setting; !folders.empty();) {
    const std::filesystem::path folder = take_until(folders, ':');
    if (std::filesystem::is_regular_file(folder / word, ignored)) return true;
  }
  return false;
}

}  // namespace

std::string BotSpec::name() const { return excerpt(text, kMaxNameCharacters); }

Result<BotSpec> read_built_in_spec(std::string_view text) {
  BotSpec spec{.text = std::string(text)};
  PLY_TRY(spec.built_in, territory::find_bot(take_until(text, ':')));
  while (!text.empty()) PLY_CHECK(read_option(take_until(text, ','), spec));
  return spec;
}

Result<BotSpec> read_bot_spec(std::string_view text) {
  const Result<territory::Bot> built_in = territory::find_bot(text.substr(0, text.find(':')));
  if (built_in) return read_built_in_spec(text);
  PLY_TRY(std::vector<std::string> command, split_words(text));
  if (!is_program(command[0])) return fail({"player:unknown", command[0], built_in.error().cause});
  return BotSpec{.text = std::string(text), .command = std::move(command)};
}

}  // namespace plyground::cli
