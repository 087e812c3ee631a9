// What a stress test asks of its host, the command line or the page: to build and run a program.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/text/message.h"

namespace plyground::stress {

using Duration = std::chrono::nanoseconds;

enum class Language : std::uint8_t { kCpp, kPython };

constexpr std::string_view id(Language language) {
  return language == Language::kCpp ? "cpp" : "python";
}

/// What a host calls the source, and so what compilers and tracebacks call it.
constexpr std::string_view file_name(Language language) {
  return language == Language::kCpp ? "main.cpp" : "main.py";
}

/// In UTF-8. Within a test it has no byte order mark, and a line feed ends each line.
struct Source {
  Language language = Language::kCpp;
  std::string text;
};

/// The user's source, or a variant that the engine made of it. A host builds each `id` once.
struct Program {
  /// Python ignores this.
  enum class Build : std::uint8_t {
    kAsJudged,  // optimised
    kQuick,     // the cheapest to compile
    kChecked,   // with run-time checks, which report on standard error as UBSan does
  };

  int id = 0;
  Source source;
  Build build = Build::kAsJudged;
};

inline constexpr std::size_t kUsualErrorLimit = 16 << 10;
/// Only the end of standard error is kept, and a check may report before much debugging text.
inline constexpr std::size_t kCheckedErrorLimit = 4 << 20;

/// Start the program afresh on this standard input, and stop it at either limit.
struct RunRequest {
  std::string input;
  Duration time_limit{};                       // building is not counted
  std::size_t output_limit = 1 << 20;          // in bytes
  std::size_t error_limit = kUsualErrorLimit;  // so many final bytes of standard error are kept
  std::size_t first_errors = 0;                // unless this is set: then so many first ones
  std::shared_ptr<const Program> program;      // null for the user's own command
  std::vector<std::string> environment;        // "NAME=value"
};

struct RunResult {
  enum class Status : std::uint8_t {
    kSucceeded,
    kCrashed,
    kTimedOut,
    kTooMuchOutput,
    kTooMuchMemory,
    kNotBuilt,     // the compiler's messages are in `errors`
    kUnsupported,  // the host is the cause, never the program
  };

  Status status = Status::kSucceeded;
  /// For kCrashed, a phrase such as "exit status 3". For kTooMuchMemory and kUnsupported, and
  /// for kTooMuchOutput at a limit of the host's own, a sentence that names the limit.
  Message crash;
  std::string output;
  std::string errors;
  Duration took{};
};

enum class Verdict : std::uint8_t {
  kPassed,
  kWrongAnswer,
  kWrongFormat,
  kCrash,
  kHang,
  kFlood,
  kTooMuchMemory,
  kNotBuilt,
  kUnsupported,
  kUndefined,  // the checked build fails, whatever a judge's build does
};

/// A lasting name, such as "wrong-answer".
std::string_view id(Verdict verdict);

/// A line of output as a number: a speed::Robot, or Invisible's points.
using AnswerCode = std::int64_t;

/// What a judge would make of one run.
struct Judgement {
  Verdict verdict = Verdict::kPassed;
  Message cause;                    // a sentence on any other verdict
  std::vector<AnswerCode> answers;  // one for each case, if the program gave them properly
  std::size_t first_wrong = 0;      // among those
  RunResult run;

  bool passed() const { return verdict == Verdict::kPassed; }

  /// Whether the run says nothing of how the program does on its input.
  bool inconclusive() const {
    return verdict == Verdict::kNotBuilt || verdict == Verdict::kUnsupported;
  }
};

}  // namespace plyground::stress
