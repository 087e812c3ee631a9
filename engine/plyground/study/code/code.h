// A person's program, as a study holds it: a solution of Speed or Invisible, or a Territory bot.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/text/result.h"

namespace plyground::study {

/// Links hold these numbers. C counts as C++.
enum class CodeLanguage : std::uint8_t {
  kCpp,
  kPython,
  kOther,
  kJava,
  kCSharp,
  kKotlin,
  kRust,
  kGo,
  kJavaScript,
  kRuby,
  kHaskell,
};

inline constexpr std::array<std::string_view, 11> kCodeLanguageNames{
    "cpp",  "python", "other",      "java", "csharp", "kotlin",
    "rust", "go",     "javascript", "ruby", "haskell"};

constexpr std::string_view name_of(CodeLanguage language) {
  return kCodeLanguageNames[static_cast<int>(language)];
}

/// kOther for a name that is not listed.
CodeLanguage code_language_named(std::string_view name);

struct Code {
  static constexpr int kMaxKib = 512;
  static constexpr std::size_t kMaxBytes = kMaxKib << 10;
  static constexpr std::size_t kMaxFailures = 16;
  static constexpr std::size_t kMaxFailureBytes = 16 << 10;

  CodeLanguage language = CodeLanguage::kCpp;
  std::string text;
  std::vector<std::string> earlier_failures;  // inputs, the newest first

  bool operator==(const Code&) const = default;
};

using SharedCode = Shared<std::optional<Code>>;

/// Refuses a program's text that no link could hold.
Result<void> check_code_text(std::string_view text);

/// Puts an input first among the earlier failures, unless it is too long to keep.
void remember_failure(Code& code, std::string input);

}  // namespace plyground::study
