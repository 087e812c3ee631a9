#include <algorithm>
#include <charconv>
#include <ranges>

#include "plyground/stress/locate/trials/schema.h"
#include "plyground/stress/locate/trials/trials.h"

namespace plyground::stress::locating {
namespace {

/// Takes the probes' report out of a program's output, and gives its numbers.
std::vector<std::int64_t> take_report(std::string& output) {
  const std::size_t begin = output.rfind('\1');
  const std::size_t end = output.find("\2\n", begin);
  std::vector<std::int64_t> numbers;
  if (end == std::string::npos) return numbers;
  for (const char* at = &output[begin]; at < &output[end];)
    at = std::from_chars(at + 1, &output[end], numbers.emplace_back()).ptr;
  output.erase(begin, end + 2 - begin);
  return numbers;
}

class CppTrials final : public Trials {
 public:
  CppTrials(Session& session, const Outline& outline) : session_(session), outline_(outline) {}

  std::int64_t many_steps() const override { return 2'000'000; }

  Task<std::vector<Run>> observe(std::span<const Trial> trials, Duration deadline) override {
    // Each attempt rewrites less, and the last leaves only the compiler's checks.
    constexpr int kAttempts = 3;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      Exempt exempt = exempt_;
      for (const Site& site : outline_.sites) {
        if (attempt == kAttempts - 1) exempt.sites.insert(&site);
      }
      const std::string text = with_probes(outline_, exempt, attempt > 0);
      std::string errors = co_await build(text, Program::Build::kChecked);
      // The checks' run-time library is often a package of its own.
      if (!program_ && errors.contains("ubsan"))
        errors = co_await build(text, Program::Build::kQuick);
      if (program_) break;
      const std::vector<int> lines = lines_in_messages(errors);
      for (const Site& site : outline_.sites) {
        if (std::ranges::count(lines, outline_.tokens[site.tokens.begin].line) > 0)
          exempt_.sites.insert(&site);
      }
      exempt_.constants = true;
    }
    co_return co_await run(trials, deadline);
  }

  bool can_load(const Edit& edit) const override {
    return std::ranges::all_of(edit.in_schema(), [&](const Splice& splice) {
      return splice.site != nullptr && !exempt_.holds(*splice.site);
    });
  }

  Task<Edits> load(Edits edits) override {
    constexpr int kAttempts = 5;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      std::erase_if(edits, [&](const Edit& edit) { return !can_load(edit); });
      if (edits.empty()) break;
      const Schema schema = make_schema(outline_, edits, exempt_);
      const std::string errors = co_await build(schema.text, Program::Build::kQuick);
      if (program_) co_return edits;
      if (!drop_culprits(schema, errors, attempt >= 2, edits)) break;
    }
    co_return Edits();
  }

  Task<std::vector<Run>> run(std::span<const Trial> trials, Duration deadline) override {
    std::vector<Run> runs(trials.size());
    for (std::size_t index = 0; index < trials.size() && program_ && session_.now < deadline;
         ++index) {
      RunRequest request = request_for(trials[index]);
      RunResult result = co_await session_.run(std::move(request));
      runs[index] = read_run(trials[index], std::move(result));
    }
    co_return runs;
  }

 private:
  RunRequest request_for(const Trial& trial) const {
    const bool checked = program_->build == Program::Build::kChecked;
    return {.input = trial.test->input,
            .time_limit = trial.time_limit,
            .error_limit = checked ? kCheckedErrorLimit : kUsualErrorLimit,
            .program = program_,
            .environment = {joined("PLYGROUND_EDIT=", std::to_string(trial.edit + 1)),
                            joined("PLYGROUND_STEPS=", std::to_string(trial.most_steps))}};
  }

  /// Sets `program_`, or else clears it and gives the compiler's messages.
  Task<std::string> build(std::string text, Program::Build how) {
    program_ = session_.add_program({Language::kCpp, std::move(text)}, how);
    const Test nothing;
    RunRequest request = request_for({kNone, &nothing, 0, session_.settings.timeout});
    request.first_errors = 8 << 20;
    RunResult result = co_await session_.run(std::move(request));
    if (result.status == RunResult::Status::kNotBuilt ||
        result.status == RunResult::Status::kUnsupported)
      program_ = nullptr;
    co_return std::move(result.errors);
  }

  /// False if there is nothing left to try without.
  bool drop_culprits(const Schema& schema, std::string_view errors, bool with_neighbours,
                     Edits& edits) {
    const std::vector<int> lines = lines_in_messages(errors);
    std::set<int> culprits;
    for (const int line : lines) {
      if (schema.edit_on_line.contains(line)) culprits.insert(schema.edit_on_line.at(line));
    }
    // A compiler reports some errors only once, so in the end the like edits of a site go too.
    const std::set<int> reported = culprits;
    for (int index = 0; with_neighbours && index < std::ssize(edits); ++index) {
      const auto is_like = [&](int culprit) {
        return edits[culprit].in_schema().front().site == edits[index].in_schema().front().site &&
               edits[culprit].tier <= edits[index].tier;
      };
      if (std::ranges::any_of(reported, is_like)) culprits.insert(index);
    }
    for (const auto culprit : std::views::reverse(culprits)) edits.erase(edits.begin() + culprit);
    if (!culprits.empty()) return true;

    if (!std::exchange(exempt_.constants, true)) return true;
    const std::size_t before = exempt_.sites.size();
    for (const int line : lines) {
      if (schema.site_on_line.contains(line)) exempt_.sites.insert(schema.site_on_line.at(line));
    }
    return exempt_.sites.size() > before;
  }

  Run read_run(const Trial& trial, RunResult result) const {
    using enum RunResult::Status;
    if (result.status == kNotBuilt || result.status == kUnsupported) return {};
    const std::vector<std::int64_t> report = take_report(result.output);
    Run run{.status = Run::Status::kCrashed, .wrong = trial.test->cases, .took = result.took};
    if (!report.empty()) run.steps = report.front();
    for (std::size_t index = 2; index + 1 < report.size(); index += 2)
      run.counts[static_cast<int>(report[index])] = report[index + 1];
    if (trial.edit == kNone) run.checks = read_checks(result.errors);
    if (result.status == kSucceeded) {
      run.status = Run::Status::kFinished;
      run.wrong = count_wrong(*trial.test, result.output);
    } else if (result.status != kCrashed || run.steps > trial.most_steps) {
      run.status = Run::Status::kStopped;
    } else if (report.size() > 1 && report[1] >= 0) {
      const std::string_view before = outline_.tokens.source().substr(0, report[1]);
      run.checks.push_back({.kind = Check::Kind::kCrash,
                            .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
                            .text = last_words(result.errors)});
    }
    return run;
  }

  Session& session_;
  const Outline& outline_;
  Exempt exempt_;
  std::shared_ptr<const Program> program_;
};

}  // namespace

std::unique_ptr<Trials> cpp_trials(Session& session, const Outline& outline) {
  return std::make_unique<CppTrials>(session, outline);
}

}  // namespace plyground::stress::locating
