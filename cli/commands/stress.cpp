#include <iostream>
#include <limits>
#include <memory>
#include <utility>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/process/child_process.h"
#include "cli/stress/case_file.h"
#include "cli/stress/host.h"
#include "cli/stress/report.h"
#include "cli/stress/source_file.h"
#include "plyground/text/json.h"

namespace plyground::cli {
namespace {

/// Judges let the stack take all of a program's memory; a shell gives it only 8 MiB.
constexpr int kJudgeStackMib = 512;

using FractionalSeconds = std::chrono::duration<double>;

struct StressOptions {
  stress::Settings settings;
  double timeout_seconds = FractionalSeconds(settings.timeout).count();
  double phase_seconds = FractionalSeconds(settings.phase_time).count();
  std::vector<std::string> command;
  std::string source;
  std::string language;
  std::vector<std::string> first;
  std::string only;
  std::string path;
  std::string base;
  bool json = false;
};

/// Says when a phase begins, and now and then how it is getting on.
class PhasePrinter {
 public:
  explicit PhasePrinter(const stress::Settings& settings) : cases_(settings.cases) {
    if (settings.only_input) return;
    print_status({"stress:searching", cases_, std::to_string(settings.seed)});
  }

  void update(const stress::Progress& progress) {
    const bool begins = std::exchange(phase_, progress.phase) != progress.phase;
    if (!begins && Clock::now() < next_report_) return;
    next_report_ = Clock::now() + kInterval;
    if (phase_ == stress::Phase::kSearching) {
      print_status({"stress:passed_so_far", progress.passed, cases_});
    } else if (phase_ == stress::Phase::kChecking) {
      if (begins) print_status({"stress:checking"});
    } else if (phase_ == stress::Phase::kShrinking) {
      if (std::exchange(cards_, progress.cards) == progress.cards) return;
      print_status({begins ? "stress:shrinking" : "stress:shrunk_so_far", progress.cards});
    } else if (begins && phase_ == stress::Phase::kDiagnosing) {
      print_status({"stress:diagnosing"});
    } else if (begins) {
      print_status({phase_ == stress::Phase::kLocating ? "stress:locating" : "stress:fixing"});
    }
  }

 private:
  static constexpr Duration kInterval = std::chrono::seconds(2);

  int cases_;
  int cards_ = 0;
  stress::Phase phase_ = stress::Phase::kSearching;
  Instant next_report_ = Clock::now() + kInterval;
};

Result<std::string> read_judge_input(stress::Game game, const std::string& path) {
  PLY_TRY(const Input file, Input::read(path));
  PLY_CHECK(file.named(check_input(game, file.text())));
  return std::string(file.text());
}

Result<stress::Settings> read_settings(const StressOptions& options) {
  stress::Settings settings = options.settings;
  if (options.command.empty() == options.source.empty()) return fail("stress:source_or_command");
  settings.timeout = std::chrono::round<Duration>(FractionalSeconds(options.timeout_seconds));
  settings.phase_time = std::chrono::round<Duration>(FractionalSeconds(options.phase_seconds));
  if (!options.source.empty()) {
    PLY_TRY(settings.source, read_source_file(options.source, options.language));
  }
  for (const std::string& path : options.first) {
    PLY_TRY(settings.earlier_failures.emplace_back(), read_judge_input(settings.game, path));
  }
  if (!options.only.empty()) {
    PLY_TRY(settings.only_input, read_judge_input(settings.game, options.only));
  }
  return settings;
}

Result<api::StressReport> run_to_end(const StressOptions& options) {
  PLY_TRY(const stress::Settings settings, read_settings(options));
  PLY_TRY(StressHost host, settings.source ? StressHost::of_language(settings.source->language)
                                           : StressHost::of_command(options.command));
  const Instant start = Clock::now();
  PhasePrinter printer(settings);
  stress::StressTest test(settings);
  while (!test.done()) {
    if (!settings.only_input) printer.update(test.progress());
    PLY_TRY(stress::RunResult result, host.carry_out(test.request()));
    test.resume(std::move(result), Clock::now() - start);
  }
  return api::make_report(test, link_address(options.base));
}

/// The report is the page's too, so it names no option.
void advise_on_options(const api::StressReport& report) {
  const stress::Judgement* judged = report.judgement();
  if (judged && judged->verdict == stress::Verdict::kHang) print_note({"stress:longer_timeout"});
  for (const Message& remark : report.remarks()) {
    if (remark.kind == "stress:out_of_time" || remark.kind == "stress:stopped_early")
      print_note({"stress:longer_time"});
  }
}

Result<Exit> run_stress(const StressOptions& options) {
  PLY_CHECK(check_case_file(options.path));
  const int stack_mib = raise_stack_limit(kJudgeStackMib);
  PLY_TRY(api::StressReport report, run_to_end(options));
  advise_on_options(report);
  Exit exit = report.outcome.obstacle ? Exit::kBadInput : Exit::kDone;
  if (auto& found = report.outcome.counterexample) {
    exit = Exit::kDifference;
    if (found->judgement.verdict == stress::Verdict::kCrash && stack_mib < kJudgeStackMib)
      found->remarks.emplace(found->remarks.begin(), "stress:small_stack", stack_mib);
    if (!report.settings.only_input) {
      const Result<std::string> saved =
          save_input(found->input, id(report.settings.game), options.path);
      if (!saved) print_error(saved.error());
      report.file = saved.value_or("");
    }
  }
  if (options.json) {
    print(write_json(api::report_json(report, say)) + '\n');
  } else if (exit == Exit::kBadInput) {
    std::cerr << report_text(report);
  } else {
    print(report_text(report));
  }
  return exit;
}

CLI::App& add_stress_game(CLI::App& parent, stress::Game game, const char* description) {
  const CLI::Range seconds(0.01, 86'400.0, "");
  const auto options = std::make_shared<StressOptions>(StressOptions{{game}});
  stress::Settings& settings = options->settings;
  CLI::App& command = *parent.add_subcommand(std::string(id(game)), description);
  CLI::Option* source =
      command.add_option("--source", options->source, "Your program, in C++ or Python")
          ->type_name("FILE");
  command
      .add_option("--language", options->language, "Its language, if the file's name does not tell")
      ->check(CLI::IsMember({"cpp", "python"}))
      ->needs(source);
  command.option_defaults()->always_capture_default();
  command.add_option("--seed", settings.seed, "Which cases to try")->type_name("N");
  command.add_option("--cases", settings.cases, "How many to try")
      ->type_name("N")
      ->check(CLI::Range(1, std::numeric_limits<int>::max(), ""));
  command.add_option("--timeout", options->timeout_seconds, "How long one run may take")
      ->type_name("SECONDS")
      ->check(seconds);
  command
      .add_option("--time", options->phase_seconds,
                  "How long to search, and how long for each later phase")
      ->type_name("SECONDS")
      ->check(seconds);
  command.option_defaults()->always_capture_default(false);
  CLI::Option* first =
      command.add_option("--first", options->first, "An input to try first; may be repeated")
          ->type_name("FILE")
          ->allow_extra_args(false);
  CLI::Option* out = command.add_option("--out", options->path, "Where to save the failing case")
                         ->type_name("FILE");
  command.add_option("--only", options->only, "Run on this input alone, and do not search")
      ->type_name("FILE")
      ->excludes(first, out);
  command.add_flag("--json", options->json, "Print the result for a program to read");
  add_base_option(command, options->base);
  command.add_option(
      "COMMAND", options->command,
      "Instead of --source: after --, your program and its arguments; no shell reads them");
  on_run(command, [options] { return run_stress(*options); });
  return command;
}

}  // namespace

void add_stress(CLI::App& app) {
  CLI::App& parent = *app.add_subcommand(
      "stress", "Find the smallest case on which your program is wrong, and the line at fault");
  parent.require_subcommand(1);
  add_examples(parent,
               {"plyground stress speed --source main.cpp", "plyground stress speed -- ./a.out",
                "plyground stress invisible -- python3 main.py"});
  add_examples(add_stress_game(parent, stress::Game::kSpeed,
                               "Test a solution of Speed, many deals to a run"),
               {"plyground stress speed --source main.cpp", "plyground stress speed -- java Main",
                "plyground stress speed --seed 2 --cases 1000000 -- ./a.out"});
  add_examples(add_stress_game(parent, stress::Game::kInvisible, "Test a solution of Invisible"),
               {"plyground stress invisible --source main.py",
                "plyground stress invisible --timeout 2 --json -- ./a.out"});
}

}  // namespace plyground::cli
