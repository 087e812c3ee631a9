#include "plyground/text/tidy_text.h"

#include <algorithm>
#include <array>

#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground {
namespace {

constexpr std::string_view kByteOrderMarkBytes = "\xef\xbb\xbf";

char32_t plain_form(char32_t character) {
  constexpr char32_t kFullWidthOffset = U'！' - U'!';
  constexpr std::u32string_view kSpaces = U"\u00a0\u202f\u205f\u2060\u3000\ufeff";
  // U+30FC is what the minus key types while a Japanese input method is on.
  constexpr std::u32string_view kMinuses = U"\u2010\u2011\u2012\u2013\u2014\u2212\u30fc\uff70";
  if (character < 0x80) return character;
  if (character >= U'！' && character <= U'～') return character - kFullWidthOffset;
  if ((character >= 0x2000 && character <= 0x200f) || kSpaces.contains(character)) return ' ';
  if (kMinuses.contains(character)) return '-';
  return character == U'、' ? ',' : character;
}

bool is_fence(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  // Anything but a language's name after the fence may be data, which must not vanish.
  const std::size_t name = std::min(line.find_first_not_of("`~ \t"), line.size());
  const std::size_t gap = line.find_first_of(" \t,{", name);
  return gap == std::string_view::npos || line.find_first_not_of(" \t", gap) == line.npos;
}

bool is_heading(std::string_view line) {
  constexpr std::size_t kLongestHeading = 60;
  constexpr std::array<std::string_view, 8> kHeadings{
      "sampleinput", "exampleinput", "inputexample", "input",
      "入力例",      "入力サンプル", "サンプル入力", "入力"};
  if (line.size() > kLongestHeading) return false;
  // Left with at most one number, so that "Input: 2 2" is refused rather than dropped.
  std::string words;
  int numbers = 0;
  bool in_number = false;
  for (const char byte : line) {
    const bool digit = byte >= '0' && byte <= '9';
    if (digit && !in_number) numbers += words.ends_with(':') ? 2 : 1;
    in_number = digit;
    if (digit || std::string_view(" \t#*_[]().").contains(byte)) continue;
    words += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
  }
  if (words.ends_with("copy")) words.resize(words.size() - 4);  // AtCoder's button
  if (words.ends_with(':')) words.pop_back();
  return numbers <= 1 && std::ranges::find(kHeadings, words) != kHeadings.end();
}

/// Nearly every line of a large file is, and then costs one pass and no copy.
bool is_tidy(std::string_view line) {
  if (is_bare_data(line)) return true;
  const bool may_say_input = line.contains('p') || line.contains('P');
  return is_ascii(line) && !is_fence(line) && !(may_say_input && is_heading(line));
}

void append_tidy_line(std::string& out, std::string_view line, TidyText::Keep keep) {
  const std::size_t start = out.size();
  bool quoted = false;
  bool escaped = false;
  while (!line.empty()) {
    const char32_t character = take_character(line);
    append_character(out, quoted ? character : plain_form(character));
    if (keep == TidyText::Keep::kQuoted && character == '"' && !escaped) quoted = !quoted;
    escaped = quoted && character == '\\' && !escaped;
  }
  const std::string_view written = std::string_view(out).substr(start);
  if (is_fence(written) || is_heading(written)) out.replace(start, out.npos, " ");
}

}  // namespace

TidyText::TidyText(std::string_view original, Keep keep) : text_(original) {
  if (text_.starts_with(kByteOrderMarkBytes)) text_.remove_prefix(kByteOrderMarkBytes.size());
  if (is_bare_data(text_)) return;
  std::size_t copied = 0;  // the text up to here is in the copy
  for (std::string_view rest = text_; !rest.empty();) {
    const auto line_end =
        std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(rest.begin(), line_end);
    if (!is_tidy(line)) {
      const std::size_t start = text_.size() - rest.size();
      if (copied == 0) copy_.reserve(text_.size());
      copy_ += text_.substr(copied, start - copied);
      append_tidy_line(copy_, line, keep);
      copied = start + line.size();
    }
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  if (copied > 0) text_ = copy_ += text_.substr(copied);
}

}  // namespace plyground
