#include <utility>

#include "plyground/stress/internal/runner.h"
#include "plyground/stress/locate/trials/checks.h"
#include "plyground/text/utf8.h"

namespace plyground::stress {
namespace {

using locating::Check;

constexpr int kQuotedReport = 160;  // characters

Message cause_of(const Check& check) {
  if (check.kind == Check::Kind::kBounds && check.value && check.size)
    return {"stress:out_of_bounds", check.line, *check.value, *check.size};
  return {"stress:undefined", check.line, excerpt(check.text, kQuotedReport)};
}

/// The words of libstdc++ and of libc++, which differ from those of any `assert`.
bool is_from_library(std::string_view words) {
  return words.starts_with("Assertion '") || words.starts_with("assertion ");
}

}  // namespace

Judgement judge_checked(Judgement judged, std::string_view source) {
  const std::string errors = std::exchange(judged.run.errors, {});
  const auto undefined = [&](Message cause, std::string report) {
    judged.run.errors = std::move(report);
    return Judgement{
        .verdict = Verdict::kUndefined, .cause = std::move(cause), .run = std::move(judged.run)};
  };
  if (judged.verdict == Verdict::kNotBuilt) return judged;
  for (const Check& check : locating::read_checks(errors)) {
    if (!is_fault(check, source)) continue;
    const std::string place = "main.cpp:" + std::to_string(check.line);
    return undefined(cause_of(check), place + ": runtime error: " + check.text + '\n');
  }
  const std::string words = judged.verdict == Verdict::kCrash ? locating::last_words(errors) : "";
  if (is_from_library(words))
    return undefined({"stress:library_check", excerpt(words, kQuotedReport)}, words + '\n');
  if (judged.verdict == Verdict::kWrongAnswer) return undefined("stress:wrong_unoptimised", "");
  // This build needs more time, memory and stack than a judge's.
  if (!judged.passed()) judged.verdict = Verdict::kUnsupported;
  return judged;
}

}  // namespace plyground::stress
