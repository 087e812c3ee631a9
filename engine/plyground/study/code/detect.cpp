#include "plyground/study/code/detect.h"

#include <algorithm>
#include <vector>

#include "plyground/study/code/language_marks.h"
#include "plyground/text/scanner.h"

namespace plyground::study {
namespace {

constexpr std::size_t kSourceBytesJudged = 64 << 10;
constexpr std::size_t kLinesJudged = 1000;
constexpr int kLinesToFirstMessage = 20;
constexpr int kTellingScore = 3;
constexpr std::string_view kSourceBlanks = " \t\n";

/// Removes the text up to a separator, and that too, and returns the former.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + separator.size(), text.size()));
  return piece;
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSourceBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kSourceBlanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

template <typename Predicate>
int count_listed(std::string_view list, Predicate holds) {
  int count = 0;
  while (!list.empty()) count += holds(take_until(list, "|")) ? 1 : 0;
  return count;
}

bool matches_pattern(std::string_view line, std::string_view pattern) {
  // Most lines end here, and a long program has thousands for each pattern.
  if (!pattern.starts_with('*') && line.substr(0, 1) != pattern.substr(0, 1)) return false;
  if (!pattern.contains('*')) return line == pattern;
  const std::string_view first = take_until(pattern, "*");
  if (!line.starts_with(first)) return false;
  line.remove_prefix(first.size());
  while (pattern.contains('*')) {
    const std::string_view piece = take_until(pattern, "*");
    if (!line.contains(piece)) return false;
    take_until(line, piece);
  }
  return line.ends_with(pattern);
}

/// The length of the string that begins the text and ends on the same line, or 0.
std::size_t quoted_length(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return 0;
  const std::size_t end = text.find_first_of(text[0] == '"' ? "\"\n" : "'\n", 1);
  return end != text.npos && text[end] == text[0] ? end + 1 : 0;
}

/// Comments and strings may hold anything, such as the same solution in another language.
/// It stops after the lines that are judged.
std::string without_comments_and_strings(std::string_view text) {
  std::string kept;
  const auto skip = [&text](std::string_view opening, std::string_view closing) {
    if (!text.starts_with(opening)) return false;
    text.remove_prefix(opening.size());
    take_until(text, closing);
    return true;
  };
  for (std::size_t lines = 0; !text.empty() && lines <= kLinesJudged;) {
    const bool starts_line = kept.empty() || kept.back() == '\n';
    const bool python_comment = text.starts_with("# ") && !text.starts_with("# include");
    if (skip("/*", "*/") || skip(R"(""")", R"(""")") || skip("'''", "'''")) continue;
    // Elsewhere, // may be Python's division.
    if ((python_comment && skip("#", "\n")) ||
        ((starts_line || kept.back() == ';' || kept.ends_with("; ")) && skip("//", "\n"))) {
      kept += '\n';
    } else if (skip("\xc2\xa0", "")) {  // the indentation of code copied from a web page
      if (!starts_line) kept += ' ';
    } else if (const std::size_t length = quoted_length(text); length > 0) {
      kept += "\"\"";
      text.remove_prefix(length);
    } else {
      if (!starts_line || !kSourceBlanks.contains(text[0])) kept += text[0];
      if (!starts_line && text[0] == '\n') ++lines;
      text.remove_prefix(1);
    }
  }
  return kept;
}

/// Cases and most outputs begin with a number, and Territory's files with a bracket. Messages
/// about a program quote its lines.
bool is_plainly_not_source(std::string_view text) {
  Scanner scanner(text);
  const std::string_view first = scanner.next();
  if (first.empty() || parse_integer(first)) return true;
  const std::string_view start = without_blanks(text);
  if (start.starts_with('[') || (start.starts_with('{') && !start.starts_with("{-"))) return true;
  for (int count = 0; count < kLinesToFirstMessage; ++count) {
    const std::string_view line = take_until(text, "\n");
    if (line.starts_with('#') || line.starts_with("//") || line.starts_with("/*"))
      break;  // a comment may quote a message
    const auto matches = [line](std::string_view pattern) {
      return matches_pattern(line, pattern);
    };
    if (count_listed(kMessageMarks, matches) > 0) return true;
  }
  return false;
}

std::optional<CodeLanguage> language_of_file(std::string_view name) {
  if (!name.contains('.')) return std::nullopt;
  const std::string extension = lower_case(name.substr(name.rfind('.') + 1));
  for (const LanguageMarks& marks : kLanguageMarks) {
    const auto is_it = [&extension](std::string_view listed) { return listed == extension; };
    if (count_listed(marks.extensions, is_it) > 0) return marks.language;
  }
  return std::nullopt;
}

}  // namespace

std::optional<CodeLanguage> detect_language(std::string_view text, std::string_view file_name) {
  const std::string head = tidy_source(text.substr(0, kSourceBytesJudged));
  if (is_plainly_not_source(head)) return std::nullopt;
  if (const auto named = language_of_file(file_name)) return named;

  const std::string bare = without_comments_and_strings(head);
  std::vector<std::string_view> lines;
  for (std::string_view rest = bare; !rest.empty();) {
    lines.push_back(without_blanks(take_until(rest, "\n")));
  }
  const bool is_two_lines = std::ranges::count(lines, "") + 2 >= std::ssize(lines);
  if (lines.size() > kLinesJudged) lines.resize(kLinesJudged);
  const auto occurs = [&lines](std::string_view pattern) {
    return std::ranges::any_of(
        lines, [pattern](std::string_view line) { return matches_pattern(line, pattern); });
  };

  std::optional<CodeLanguage> best;
  int best_score = kTellingScore - 1;
  for (const LanguageMarks& marks : kLanguageMarks) {
    const int telling = count_listed(marks.telling, occurs);
    int typical = count_listed(marks.typical, occurs);
    if (typical == 2 && is_two_lines) ++typical;
    // What is typical of any language speaks only when no language in particular does.
    if (marks.language == CodeLanguage::kOther && best) typical = 0;
    // Nor do typical marks outvote a telling one.
    const int score = 2 * kTellingScore * telling + std::min(typical, 2 * kTellingScore - 1);
    if (score <= best_score) continue;
    best = marks.language;
    best_score = score;
  }
  return best;
}

std::string tidy_source(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  constexpr std::string_view kFence = "```";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::string tidy;
  for (char previous = 0; const char byte : text) {
    if (byte != '\n' || previous != '\r') tidy += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  std::string_view fenced = without_blanks(tidy);
  if (!fenced.starts_with(kFence) || !fenced.contains('\n')) return tidy;
  take_until(fenced, "\n");
  if (fenced.ends_with(kFence)) fenced.remove_suffix(kFence.size());
  return std::string(fenced);
}

std::optional<InferredGame> infer_game(std::string_view source) {
  const std::string text = lower_case(source);
  const auto has = [&text](std::string_view part) { return text.contains(part); };
  const auto first_of = [&](std::string_view list) {
    while (!list.empty()) {
      if (const std::string_view part = take_until(list, "|"); has(part)) {
        return source.substr(text.find(part), part.size());
      }
    }
    return std::string_view();
  };
  const auto quoting = [](Game game, std::string_view part) {
    return InferredGame{game, {"study:evidence_text", part}};
  };

  // A bot must write these two keys, however its language quotes them.
  if (const auto part = first_of(R"("actions"|'actions'|"actions\")");
      !part.empty() && !first_of(R"("turn"|'turn'|"turn\")").empty()) {
    return quoting(Game::kTerritory, part.substr(1, std::string_view("actions").size()));
  }
  // A comment in a solution of Invisible may well say that a player wins, but not in these ways.
  if (const auto part = first_of("a wins.|b wins.|wins.\"|wins.'|wins.\\n|a wins\"|a wins'");
      !part.empty()) {
    return quoting(Game::kSpeed, part.substr(0, part.find_first_of(".\"'")));
  }
  if (const auto part = first_of("invisible|インビジブル"); !part.empty()) {
    return quoting(Game::kInvisible, part);
  }
  const bool searches = (has("max") && has("min")) || !first_of("memo|cache|dp[").empty();
  if (searches && !has("win")) {
    return InferredGame{Game::kInvisible, "study:evidence_minimax"};
  }
  return std::nullopt;
}

}  // namespace plyground::study
