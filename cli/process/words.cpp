#include "cli/process/words.h"

namespace plyground::cli {
namespace {

constexpr char kUnquoted = '\0';

bool can_be_escaped(char quote, char next) {
  return quote == kUnquoted || (quote == '"' && (next == '"' || next == '\\'));
}

}  // namespace

Result<std::vector<std::string>> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool within_word = false;
  char quote = kUnquoted;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char byte = line[index];
    if (quote == kUnquoted && (byte == ' ' || byte == '\t' || byte == '\n')) {
      within_word = false;
      continue;
    }
    if (!within_word) words.emplace_back();
    within_word = true;
    if (byte == '\\' && index + 1 < line.size() && can_be_escaped(quote, line[index + 1])) {
      words.back() += line[++index];
    } else if (byte == quote) {
      quote = kUnquoted;
    } else if (quote == kUnquoted && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else {
      words.back() += byte;
    }
  }
  if (quote != kUnquoted) return fail({"process:open_quote", line});
  if (words.empty()) return fail("process:no_command");
  return words;
}

}  // namespace plyground::cli
