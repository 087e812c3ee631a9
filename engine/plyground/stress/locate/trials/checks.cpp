#include "plyground/stress/locate/trials/checks.h"

#include <algorithm>
#include <array>
#include <charconv>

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

/// As in `fill(table[0], table[kRows], -1)` and `fill(table[0], table[0] + kRows * kColumns, -1)`,
/// which are common, and touch nothing outside the table.
bool only_ends_a_range(const Check& check, std::string_view source) {
  if (check.value <= 0 || check.size <= 0 || *check.value % *check.size != 0) return false;
  const std::vector<std::string_view> lines = lines_of(source);
  if (check.line < 1 || check.line > std::ssize(lines)) return false;
  const std::string_view line = lines[check.line - 1];
  const std::string_view code = line.substr(0, line.find("//"));
  constexpr std::array kCalls{"fill(", "fill (",    "Fill(",      "FILL(",
                              "copy(", "_element(", "accumulate("};
  return std::ranges::any_of(kCalls, [&](const char* call) { return code.contains(call); });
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
