#include "plyground/api/stress_report.h"

#include <algorithm>

#include "plyground/api/failure_study.h"
#include "plyground/api/wrong_step.h"
#include "plyground/stress/diff.h"
#include "plyground/stress/marks.h"
#include "plyground/study/code/detect.h"
#include "plyground/study/link/link.h"
#include "plyground/text/json.h"

namespace plyground::api {
namespace {

using Say = std::function<std::string(const Message&)>;

/// Rounded up, so that no run takes no time.
std::int64_t took_ms(const stress::TimedRun& timed) {
  return std::max<std::int64_t>(
      1, std::chrono::ceil<std::chrono::milliseconds>(timed.run.took).count());
}

template <typename Items, typename Write>
Json json_list(const Items& items, const Write& write) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(write(item));
  return list;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json mark_json(const stress::Mark& mark) {
  return {{"line", mark.line},
          {"column", mark.column == 0 ? Json() : Json(mark.column)},
          {"severity", id(mark.severity)},
          {"message", mark.message}};
}

Json fix_json(const stress::Source& source, const stress::Fix& fix) {
  const auto change_json = [](const stress::Fix::Change& change) {
    return Json{{"line", change.line}, {"before", change.before}, {"after", change.after}};
  };
  return {{"line", fix.changes.front().line},
          {"changes", json_list(fix.changes, change_json)},
          {"diff", unified_diff(source, fix)},
          {"source", fix.source},
          {"cases", fix.cases}};
}

void add_run(Json& json, const StressReport& report) {
  constexpr std::size_t kMostBytes = 1 << 16;
  const stress::Judgement* judged = report.judgement();
  const stress::RunResult nothing;
  const bool only_run_passed = !judged && report.settings.only_input;
  const stress::RunResult& run = judged            ? judged->run
                                 : only_run_passed ? report.outcome.largest->run
                                                   : nothing;
  if (only_run_passed) json["expected"] = report.outcome.largest->expected.substr(0, kMostBytes);
  json["printed"] = run.output.substr(0, kMostBytes);
  json["printed_is_cut"] = run.output.size() > kMostBytes;
  json["errors"] = run.errors.substr(0, kMostBytes);
  std::vector<stress::Mark> marks;
  if (report.settings.source && run.status != stress::RunResult::Status::kUnsupported)
    marks = read_marks(*report.settings.source, run.errors);
  json["marks"] = json_list(marks, mark_json);
}

void add_diagnosis(Json& json, const StressReport& report, const stress::Counterexample& found,
                   const Say& say) {
  const auto mistake_json = [&](const stress::SuspectReading::Mistake& mistake) {
    return Json{{"believed", say(mistake.believed)}, {"rule", say(mistake.rule)}};
  };
  json["diagnosis"] = json_list(found.readings, [](const auto& reading) { return reading.id; });
  json["diagnosis_text"] = found.diagnosis ? Json(say(*found.diagnosis)) : Json();
  json["misreadings"] = json_list(found.readings, [&](const stress::SuspectReading& reading) {
    return Json{{"id", reading.id}, {"mistakes", json_list(reading.mistakes, mistake_json)}};
  });
  json["clues"] = json_list(found.clues, say);
  json["suspects"] = json_list(found.suspects, [&](const stress::SuspectLine& suspect) {
    return Json{{"line", suspect.line}, {"reason", say(suspect.reason)}};
  });
  json["fix"] = found.fix ? fix_json(*report.settings.source, *found.fix) : Json();
}

study::Study case_study(stress::Game game, std::string_view input) {
  if (game == stress::Game::kSpeed) return *study::read_speed(input);
  return *study::read_invisible(input);
}

/// The likeliest cause of failing every case.
std::optional<Message> remark_on_other_game(const StressReport& report) {
  if (!report.settings.source || report.passed > 0) return std::nullopt;
  const auto inferred = study::infer_game(report.settings.source->text);
  if (!inferred || inferred->game == study::Game::kTerritory ||
      name_of(inferred->game) == id(report.settings.game)) {
    return std::nullopt;
  }
  const Message game = inferred->game == study::Game::kSpeed ? "page:speed" : "page:invisible";
  return Message("stress:other_game", game, inferred->evidence);
}

}  // namespace

const stress::Judgement* StressReport::judgement() const {
  if (outcome.counterexample) return &outcome.counterexample->judgement;
  return outcome.obstacle ? &*outcome.obstacle : nullptr;
}

Message StressReport::cause() const {
  if (const stress::Judgement* judged = judgement()) return judged->cause;
  const std::optional<stress::TimedRun>& timed = outcome.largest;
  if (settings.only_input) return {"stress:right", took_ms(*timed)};
  Message all{"stress:passed", passed};
  if (!timed) return all;
  if (timed->cases == 1) return {"stress:largest_case", all, timed->cards, took_ms(*timed)};
  return {"stress:largest_file", all, timed->cases, took_ms(*timed)};
}

std::vector<Message> StressReport::remarks() const {
  std::vector<Message> all = outcome.remarks;
  if (outcome.earlier_passed > 0) all.emplace_back("stress:earlier_passed", outcome.earlier_passed);
  if (const auto& found = outcome.counterexample) {
    all.insert(all.end(), found->remarks.begin(), found->remarks.end());
    if (const auto remark = remark_on_other_game(*this)) all.push_back(*remark);
  } else if (outcome.obstacle && passed > 0) {
    all.emplace_back("stress:passed_the_rest", passed);
  }
  return all;
}

StressReport make_report(stress::Settings settings, stress::Outcome outcome, int passed,
                         std::string_view address) {
  StressReport report{std::move(settings), std::move(outcome), passed};
  const std::optional<stress::Counterexample>& found = report.outcome.counterexample;
  const std::optional<stress::TraceCheck>& trace = report.outcome.trace;
  const bool has_wrong_step = trace && trace->wrong;
  if (!found && !has_wrong_step) return report;
  study::Study shown = found ? failure_study(report.settings, *found)
                             : case_study(report.settings.game, *report.settings.only_input);
  if (has_wrong_step) show_wrong_step(shown, *trace->wrong);
  report.link = study::write_link(shown, address);
  return report;
}

StressReport make_report(const stress::StressTest& test, std::string_view address) {
  return make_report(test.settings(), test.outcome(), test.progress().passed, address);
}

Json report_json(const StressReport& report, const Say& say) {
  const stress::Judgement* judged = report.judgement();
  const std::optional<stress::Counterexample>& found = report.outcome.counterexample;
  const std::optional<stress::TimedRun>& timed = report.outcome.largest;
  Json json;
  json["result"] = id(judged ? judged->verdict : stress::Verdict::kPassed);
  json["cause"] = say(report.cause());
  json["remarks"] = json_list(report.remarks(), say);
  json["cases"] = report.passed;
  json["largest"] =
      timed ? Json{{"cases", timed->cases}, {"cards", timed->cards}, {"ms", took_ms(*timed)}}
            : Json();
  json["input"] = found ? Json(found->input) : Json();
  json["cards"] = found ? Json(found->cards) : Json();
  json["expected"] = found ? Json(found->expected) : Json();
  add_run(json, report);
  const stress::Counterexample nothing;
  add_diagnosis(json, report, found ? *found : nothing, say);
  const std::optional<stress::TraceCheck>& trace = report.outcome.trace;
  json["trace"] =
      trace ? Json{{"wrong", trace->wrong.has_value()}, {"text", say(trace->sentence)}} : Json();
  json["file"] = text_or_null(report.file);
  json["link"] = text_or_null(report.link);
  return json;
}

}  // namespace plyground::api
