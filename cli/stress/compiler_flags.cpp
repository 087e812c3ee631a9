#include "cli/stress/compiler_flags.h"

namespace plyground::cli {

std::vector<std::string> compiler_flags(CompilerFamily family, stress::Program::Build build) {
  using enum stress::Program::Build;
  const bool is_clang = family == CompilerFamily::kClang;
  // ONLINE_JUDGE turns off the redirection of input that many programs have for local use.
  std::vector<std::string> flags{"-std=gnu++20", "-DONLINE_JUDGE", "-ftabstop=1", "-pipe"};
  const auto add = [&](std::initializer_list<const char*> more) {
    flags.insert(flags.end(), more.begin(), more.end());
  };
  if (build == kAsJudged) {
    add({"-O2"});
    return flags;
  }

  // Every error is wanted, and tersely: each rules out a trial edit.
  add({"-O0", "-w"});
  if (is_clang) {
    add({"-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"});
  } else {
    add({"-fmax-errors=0", "-fno-diagnostics-show-caret"});
  }
  if (build == kChecked) {
    // Only in its debugging mode does libc++ say which check has failed.
    add(
        {"-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,float-cast-overflow,"
         "return",
         is_clang ? "-fsanitize=array-bounds,implicit-integer-truncation"
                  : "-fsanitize=bounds-strict",
         "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"});
  }
  return flags;
}

}  // namespace plyground::cli
