#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "plyground/text/result.h"
#include "plyground/text/tidy_text.h"

namespace plyground {

/// Reads the blank-separated words of a judge's input, after tidying it.
/// A word is a view into `text()`, which is how `locate` finds it when there is an error to report.
class Scanner {
 public:
  explicit Scanner(std::string_view original) : tidy_(original), rest_(tidy_.text()) {}

  /// The next word, which is empty at the end of the text.
  std::string_view next() {
    std::size_t start = 0;
    while (start < rest_.size() && is_blank(rest_[start])) ++start;
    std::size_t end = start;
    while (end < rest_.size() && !is_blank(rest_[end])) ++end;
    const std::string_view word(rest_.data() + start, end - start);
    rest_.remove_prefix(end);
    return word;
  }

  std::string_view peek() {
    const std::string_view before = rest_;
    const std::string_view word = next();
    rest_ = before;
    return word;
  }

  /// Whether no word is left on the current line.
  bool at_line_end() const {
    for (const char byte : rest_) {
      if (byte == '\n' || byte == '\r') break;
      if (!is_blank(byte)) return false;
    }
    return true;
  }

  std::string_view text() const { return tidy_.text(); }

  /// The unread text and a way past it, for readers with a fast path of their own.
  std::string_view rest() const { return rest_; }
  void skip(std::size_t bytes) { rest_.remove_prefix(bytes); }

  /// Where a word starts. The empty word at the end stands just after the last one.
  Location locate(std::string_view word) const;

 private:
  // 0x1a is the end-of-file mark that some Windows programs still write.
  static constexpr bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\x1a';
  }

  TidyText tidy_;
  std::string_view rest_;
};

/// True only of ASCII text with no heading and no Markdown fence. One vectorised pass.
bool is_bare_data(std::string_view text);

/// A whole decimal number with an optional sign. One too large for 64 bits saturates, so that the
/// caller's range check names the limit.
std::optional<std::int64_t> parse_integer(std::string_view word);

}  // namespace plyground
