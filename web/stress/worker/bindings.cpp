// The stress driver for its worker. web/stress/messages.ts has the types of what passes.
#include <array>
#include <charconv>
#include <set>
#include <utility>

#include <emscripten/bind.h>

#include "plyground/api/stress_report.h"
#include "plyground/stress/pasted_outputs.h"
#include "plyground/study/generate.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

stress::Duration from_ms(double ms) {
  return std::chrono::round<stress::Duration>(Milliseconds(ms));
}

stress::Duration from_seconds(double seconds) { return from_ms(1000 * seconds); }

stress::Game game_named(const std::string& name) {
  return name == id(stress::Game::kSpeed) ? stress::Game::kSpeed : stress::Game::kInvisible;
}

val reported(const api::StressReport& report) {
  return in_both_languages("reports", [&](const Catalogue& say) {
    return value_of(report_json(report, std::cref(say)));
  });
}

stress::Settings read_settings(const val& given) {
  stress::Settings settings{game_named(text_of(given["game"]))};
  const bool is_cpp = text_of(given["language"]) == id(stress::Language::kCpp);
  settings.source = {is_cpp ? stress::Language::kCpp : stress::Language::kPython,
                     text_of(given["source"])};
  if (given["seed"].isNumber())
    settings.seed = static_cast<std::uint64_t>(given["seed"].as<double>());
  if (given["cases"].isNumber()) settings.cases = given["cases"].as<int>();
  if (given["timeout"].isNumber()) settings.timeout = from_seconds(given["timeout"].as<double>());
  if (given["time"].isNumber()) settings.phase_time = from_seconds(given["time"].as<double>());
  if (given["input"].isString()) settings.only_input = text_of(given["input"]);
  if (given["earlierFailures"].isArray())
    settings.earlier_failures = emscripten::vecFromJSArray<std::string>(given["earlierFailures"]);
  return settings;
}

stress::RunResult read_result(const val& result) {
  using enum stress::RunResult::Status;
  constexpr std::pair<std::string_view, stress::RunResult::Status> kStatuses[] = {
      {"succeeded", kSucceeded},
      {"crashed", kCrashed},
      {"timed-out", kTimedOut},
      {"too-much-output", kTooMuchOutput},
      {"too-much-memory", kTooMuchMemory},
      {"not-built", kNotBuilt}};
  stress::RunResult run{kUnsupported, read_cause(result["cause"]), text_of(result["output"]),
                        text_of(result["errors"]), from_ms(result["tookMs"].as<double>())};
  const std::string given = text_of(result["status"]);
  for (const auto& [name, status] : kStatuses) {
    if (name == given) run.status = status;
  }
  return run;
}

val program_value(const stress::Program& program) {
  constexpr std::array kBuilds{"as-judged", "quick", "checked"};
  val value = val::object();
  value.set("language", std::string(id(program.source.language)));
  value.set("text", program.source.text);
  value.set("build", std::string(kBuilds[static_cast<int>(program.build)]));
  return value;
}

val request_value(const stress::RunRequest& request) {
  val value = val::object();
  value.set("input", request.input);
  value.set("environment", val::array(request.environment));
  value.set("timeLimitMs", Milliseconds(request.time_limit).count());
  value.set("outputLimit", request.output_limit);
  value.set("errorLimit", request.error_limit);
  value.set("firstErrors", request.first_errors);
  return value;
}

val progress_value(const stress::StressTest& test) {
  const stress::Progress& progress = test.progress();
  val value = val::object();
  value.set("phase", std::string(id(progress.phase)));
  if (progress.phase == stress::Phase::kSearching) {
    value.set("done", progress.passed);
    value.set("total", test.settings().only_input ? 1 : test.settings().cases);
  } else {
    value.set("cards", progress.cards);
  }
  return value;
}

/// One test at a time, a step for each run.
class Driver {
 public:
  val start(const val& given, std::string address) {
    test_.reset();
    const stress::Settings settings = read_settings(given);
    if (settings.only_input) {
      const Result<void> checked = check_input(settings.game, *settings.only_input);
      if (!checked) return refusal(checked.error());
    }
    address_ = std::move(address);
    reported_phase_.reset();
    sent_programs_.clear();
    test_.emplace(settings);
    return step();
  }

  val resume(const val& result, double elapsed_ms) {
    test_->resume(read_result(result), from_ms(elapsed_ms));
    return step();
  }

 private:
  val step() {
    if (test_->done()) return reported(report());
    const stress::Phase phase = test_->progress().phase;
    const bool has_news = test_->counterexample() && std::exchange(reported_phase_, phase) != phase;
    val reply = has_news ? reported(report()) : val::object();
    const stress::Program& program = *test_->request().program;
    val next = val::object();
    next.set("request", request_value(test_->request()));
    next.set("programId", program.id);
    if (sent_programs_.insert(program.id).second) next.set("program", program_value(program));
    next.set("progress", progress_value(*test_));
    reply.set("next", next);
    return reply;
  }

  api::StressReport report() const {
    // On fewer cards than this, only an endless loop takes long.
    constexpr int kManyCards = 20;
    api::StressReport report = api::make_report(*test_, address_);
    auto& found = report.outcome.counterexample;
    if (found && found->judgement.verdict == stress::Verdict::kHang && found->cards >= kManyCards)
      found->remarks.emplace_back("stress:slower_in_browser");
    return report;
  }

  std::optional<stress::StressTest> test_;
  std::string address_;
  std::optional<stress::Phase> reported_phase_;
  std::set<int> sent_programs_;
};

val aimed_cases(const std::string& game, double seed) {
  const stress::CaseFile file =
      stress::aimed_cases(game_named(game), static_cast<std::uint64_t>(seed));
  val value = val::object();
  value.set("text", file.text);
  value.set("cases", file.cases);
  return value;
}

std::string generate_case(const std::string& game, const std::string& seed, bool rare, int size) {
  study::CaseRecipe recipe{.rare = rare, .size = size};
  std::from_chars(seed.data(), seed.data() + seed.size(), recipe.seed);
  const bool is_speed = game_named(game) == stress::Game::kSpeed;
  return generate_input(is_speed ? study::Game::kSpeed : study::Game::kInvisible, recipe);
}

val judge_outputs(const std::string& game, double seed, const std::string& pasted,
                  const std::string& address) {
  const stress::Settings settings{game_named(game), static_cast<std::uint64_t>(seed)};
  const Result<stress::JudgedOutputs> judged =
      stress::judge_outputs(settings.game, settings.seed, pasted);
  if (!judged) return refusal(judged.error());
  return reported(api::make_report(settings, judged->outcome, judged->passed, address));
}

}  // namespace

EMSCRIPTEN_BINDINGS(stress) {
  emscripten::class_<Driver>("Driver")
      .constructor()
      .function("start", &Driver::start)
      .function("resume", &Driver::resume);
  emscripten::function("aimedCases", &aimed_cases);
  emscripten::function("generateCase", &generate_case);
  emscripten::function("judgeOutputs", &judge_outputs);
}

}  // namespace plyground::web
