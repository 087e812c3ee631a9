#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "cli/output.h"
#include "cli/process/child_process.h"
#include "cli/stress/compiler_flags.h"
#include "cli/stress/toolchain.h"

namespace plyground::cli {
namespace {

using Words = std::vector<std::string>;
using Build = stress::Program::Build;

constexpr std::chrono::seconds kCompileTime{300};
constexpr KeptErrors kKeptMessages{8 << 20, true};

class CppToolchain final : public Toolchain {
 public:
  CppToolchain(Words compiler, CompilerFamily family, std::filesystem::path folder)
      : compiler_(std::move(compiler)), family_(family), folder_(std::move(folder)) {}

  Result<Built> build(const stress::Program& program,
                      const std::filesystem::path& folder) override {
    const std::string source = folder / file_name(stress::Language::kCpp);
    const std::string executable = folder / "main";
    PLY_CHECK(write_file(source, program.source.text));
    Words arguments{source, "-o", executable};
    if (has_precompiled_header(program)) arguments.insert(arguments.end(), {"-include", header()});

    PLY_TRY(ProcessResult run, compile(program.build, arguments));
    if (!run.status.succeeded()) return Built{{}, std::move(run.errors)};
    return Built{{executable}, std::move(run.errors)};
  }

 private:
  std::string header() const { return folder_ / "library.h"; }

  /// Precompiling the library costs about as much as two builds save, so it waits for the third.
  bool has_precompiled_header(const stress::Program& program) {
    constexpr int kBuildsWithout = 2;
    const std::string& text = program.source.text;
    const bool can_use = program.build == Build::kQuick && text.contains("<bits/stdc++.h>") &&
                         !text.contains("_GLIBCXX_") && !text.contains("NDEBUG");
    if (can_use && builds_of_library_++ == kBuildsWithout &&
        write_file(header(), "#include <bits/stdc++.h>\n")) {
      const auto run =
          compile(Build::kQuick, {"-x", "c++-header", header(), "-o", header() + ".gch"});
      is_precompiled_ = run && run->status.succeeded();
    }
    return can_use && is_precompiled_;
  }

  Result<ProcessResult> compile(Build build, const Words& arguments) const {
    // The options in $CXX come after ours, so that they win.
    Words command = compiler_;
    const Words flags = compiler_flags(family_, build);
    const auto is_option = [](const std::string& word) { return word.starts_with('-'); };
    command.insert(std::ranges::find_if(command, is_option), flags.begin(), flags.end());
    command.insert(command.end(), arguments.begin(), arguments.end());
    // The messages are parsed, so they must be in English.
    const Words variables{"TMPDIR=" + folder_.string(), "LC_ALL=C"};
    PLY_TRY(ProcessResult run,
            run_process(command, "", {.time = kCompileTime, .errors = kKeptMessages}, variables));
    if (run.timed_out) return fail({"stress:slow_compiler", command[0], kCompileTime.count()});
    return run;
  }

  Words compiler_;
  CompilerFamily family_;
  std::filesystem::path folder_;
  int builds_of_library_ = 0;
  bool is_precompiled_ = false;
};

/// $CXX may have several words, as in "ccache g++" or "g++ -std=c++17".
Result<Words> find_compiler() {
  const char* setting = std::getenv("CXX");
  std::istringstream text(setting == nullptr ? "" : setting);
  Words words(std::istream_iterator<std::string>{text}, {});
  if (!words.empty()) {
    if (!find_program(words[0])) return fail({"stress:bad_cxx", words[0]});
    return words;
  }
  for (const char* name : {"c++", "g++", "clang++"}) {
    if (find_program(name)) return Words{name};
  }
  return fail("stress:no_compiler");
}

}  // namespace

Result<std::unique_ptr<Toolchain>> find_cpp_toolchain(const std::filesystem::path& folder) {
  PLY_TRY(const Words compiler, find_compiler());
  Words asking = compiler;
  asking.insert(asking.end(), {"-x", "c++", "-dM", "-E", "-"});
  PLY_TRY(const ProcessResult macros, run_process(asking, "", {.time = kCompileTime}));
  if (!macros.output.contains("__cplusplus")) return fail({"stress:bad_cxx", compiler[0]});
  const bool is_clang = macros.output.contains("__clang__");
  return std::make_unique<CppToolchain>(
      compiler, is_clang ? CompilerFamily::kClang : CompilerFamily::kGcc, folder);
}

}  // namespace plyground::cli
