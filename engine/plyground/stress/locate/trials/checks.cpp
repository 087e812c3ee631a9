#include "plyground/stress/locate/trials/checks.h"

#include <algorithm>
#include <charconv>

#include "plyground/stress/locate/syntax/tokens.h"
#include "plyground/stress/marks.h"

namespace plyground::stress::locating {
namespace {

std::optional<std::int64_t> number_after(std::string_view text, std::string_view before) {
  const std::size_t at = text.find(before);
  std::int64_t number = 0;
  if (at == text.npos ||
      std::from_chars(text.data() + at + before.size(), text.data() + text.size(), number).ec !=
          std::errc())
    return std::nullopt;
  return number;
}

/// Whether code without blanks has arguments like `table[0][0],table`, at any depth of rows.
bool has_range_from_first_row(std::string_view code) {
  constexpr std::string_view kFirst = "[0]";
  for (std::size_t at = code.find("[0],"); at != code.npos; at = code.find("[0],", at + 1)) {
    std::string_view before = code.substr(0, at);
    while (before.ends_with(kFirst)) before.remove_suffix(kFirst.size());
    const std::string_view table = before.substr(before.find_last_of("()&,;") + 1);
    std::string_view next = code.substr(at + kFirst.size() + 1);
    if (next.starts_with('&')) next.remove_prefix(1);
    if (!table.empty() && next.starts_with(table)) return true;
  }
  return false;
}

/// The statement at the place of a report.
Range statement_at(const Tokens& tokens, const Check& check) {
  const std::vector<std::string_view> lines = lines_of(tokens.source());
  if (check.line < 1 || check.line > std::ssize(lines)) return {};
  const auto offset = lines[check.line - 1].data() - tokens.source().data() + check.reported_column;
  const auto is_inside = [&tokens](int at) {
    const Token& token = tokens[at];
    return token.kind != Token::Kind::kNone && token.kind != Token::Kind::kLineEnd &&
           !token.is_any({";", "{", "}"});
  };
  int at = 0;
  while (at < tokens.size() && tokens[at].end() <= offset) ++at;
  Range statement{at, at};
  while (is_inside(statement.begin - 1)) --statement.begin;
  while (is_inside(statement.end)) ++statement.end;
  return statement;
}

/// That statement and each macro that it names, without blanks.
std::string code_at(const Check& check, std::string_view source) {
  const Tokens tokens(source, Language::kCpp);
  const Range statement = statement_at(tokens, check);
  std::string code;
  for (int at = statement.begin; at < statement.end; ++at) code += tokens[at].text;
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::kDefine || !tokens.mentions(statement, tokens[at + 1].text))
      continue;
    code += ';';
    for (++at; at < tokens.size() && tokens[at].kind != Token::Kind::kLineEnd; ++at)
      code += tokens[at].text;
  }
  return code;
}

/// As in `fill(table[0], table[kRows], -1)` and `fill(table[0], table[0] + kRows * kColumns, -1)`,
/// which are common, and touch nothing outside the table.
bool only_ends_a_range(const Check& check, std::string_view source) {
  const bool is_past_last_row = check.dimensions > 1 && check.size && check.value > check.size;
  return check.value > 0 && !is_past_last_row && has_range_from_first_row(code_at(check, source));
}

}  // namespace

std::vector<Check> read_checks(std::string_view errors) {
  constexpr std::string_view kMarker = ": runtime error: ";
  std::vector<Check> checks;
  for (const std::string_view line : lines_of(errors)) {
    const std::size_t marker = line.find(kMarker);
    const std::optional<std::int64_t> number = number_after(line.substr(0, marker), "main.cpp:");
    if (marker == line.npos || !number) continue;
    const std::string_view text = line.substr(marker + kMarker.size());
    Check check{.line = static_cast<int>(*number), .text = std::string(text)};
    const std::string place = "main.cpp:" + std::to_string(*number) + ':';
    check.reported_column = static_cast<int>(number_after(line, place).value_or(1)) - 1;
    if (text.starts_with("index ")) {
      check.kind = Check::Kind::kBounds;
      check.value = number_after(text, "index ");
      check.size = number_after(text, "[");
      // Clang may give the type twice: as it is written, and without its aliases.
      check.dimensions =
          static_cast<int>(std::ranges::count(text.substr(0, text.find("(aka")), '['));
    } else if (text.starts_with("implicit conversion")) {
      check.kind = Check::Kind::kNarrowing;
      check.value = number_after(text, "of value ");
    } else if (text.contains("overflow") || text.contains("shift")) {
      check.kind = Check::Kind::kOverflow;
    }
    checks.push_back(std::move(check));
  }
  return checks;
}

bool is_fault(const Check& check, std::string_view source) {
  // Narrowing is defined, and gives the same on every judge.
  if (check.kind == Check::Kind::kNarrowing) return false;
  return check.kind != Check::Kind::kBounds || !only_ends_a_range(check, source);
}

std::string last_words(std::string_view errors) {
  for (const std::string_view start : {"Assertion ", "assertion ", "what():  "}) {
    const std::size_t at = errors.rfind(start);
    if (at != errors.npos) return std::string(errors.substr(at, errors.find('\n', at) - at));
  }
  return {};
}

std::vector<int> lines_in_messages(std::string_view errors) {
  std::vector<int> lines;
  for (const std::string_view line : lines_of(errors)) {
    // Most notes point at declarations, which are innocent.
    const bool innocent = line.contains(": note: ") && !line.contains("expansion of macro") &&
                          !line.contains("requested here");
    const std::optional<std::int64_t> number = number_after(line, "main.cpp:");
    if (number && !innocent && !line.contains("included from"))
      lines.push_back(static_cast<int>(*number));
  }
  return lines;
}

}  // namespace plyground::stress::locating
