// The engine for JavaScript, without the page. index.ts gives these their public form.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "plyground/api/open.h"
#include "plyground/api/search.h"
#include "plyground/i18n/catalogue.h"
#include "plyground/speed/judge_format.h"
#include "plyground/speed/rules.h"
#include "plyground/study/link/link.h"
#include "plyground/territory/analysis/evaluation_json.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/territory/plans/plan_json.h"
#include "plyground/territory/review/review_json.h"
#include "plyground/territory/validate.h"
#include "plyground/text/json.h"

namespace plyground::web {
namespace {

using Text = const std::string&;

/// A value as JSON, or else an error.
struct JsonResult {
  std::string json;
  std::string kind;
  std::string message;
  int line = 0;
  int column = 0;
};

const Catalogue& english() { return Catalogue::of(Language::kEnglish); }

template <auto kFunction, typename... Arguments>
JsonResult result_of(Arguments... arguments) {
  const Result<Json> result = kFunction(arguments...);
  if (result) return {.json = write_json(*result)};
  const Error& error = result.error();
  return {.kind = std::string(error.cause.kind),
          .message = english().describe(error),
          .line = error.where.line,
          .column = error.where.column};
}

/// What the caller says of a Territory match beside its file. A negative number is not given.
struct Given {
  std::string field;
  int turns = -1;
  int wall = -1;
  int territory = -1;
  int castle = -1;
};

api::OpenOptions options_of(const Given& given) {
  api::OpenOptions options;
  if (!given.field.empty()) options.fields = {{.text = given.field}};
  if (given.turns >= 0) options.settings.turns = given.turns;
  if (given.wall >= 0) options.settings.bonus = {given.wall, given.territory, given.castle};
  return options;
}

Result<Json> answer(Text text, const Given& given) {
  PLY_TRY(const study::Study loaded, api::open_study({text}, options_of(given)));
  return study::answer(loaded);
}

Result<Json> state(Text text, const Given& given) {
  PLY_TRY(const study::Study loaded, api::open_study({text}, options_of(given)));
  return describe(loaded);
}

Result<Json> link(Text text, const Given& given, Text address) {
  PLY_TRY(const study::Study loaded, api::open_study({text}, options_of(given)));
  PLY_TRY(std::string url, api::link_to(loaded, address));
  return url;
}

Result<Json> decode(Text link) {
  PLY_TRY(const study::Study loaded, study::read_link(link));
  return input_text(loaded);
}

Result<Json> speed_outcomes(Text text) {
  Json outcomes = Json::array();
  PLY_CHECK(speed::for_each_deal(text, [&outcomes](const speed::Deal& deal) {
    const speed::Outcome outcome = speed::play(deal);
    outcomes.push_back({{"winner", outcome.winner == speed::Robot::kA ? "A" : "B"},
                        {"endMs", outcome.end_ms},
                        {"races", outcome.races}});
  }));
  return outcomes;
}

/// After all of the turns if `turn` is negative.
Result<api::MatchAtTurn> match_of(Text text, const Given& given, int turn) {
  return api::open_match({text}, options_of(given), turn < 0 ? std::nullopt : std::optional(turn));
}

Result<Json> replay(Text text, const Given& given, int turn) {
  PLY_TRY(const api::MatchAtTurn opened, match_of(text, given, turn));
  return replay_json(opened, std::cref(english()));
}

Result<Json> plan(Text text, const Given& given, int turn, int horizon) {
  PLY_TRY(const api::MatchAtTurn opened, match_of(text, given, turn));
  const territory::Match& match = opened.record.match;
  const api::BestPlans best = api::plan({match.field, opened.position, match.turn_limit, horizon});
  Json report = plan_json(best.plans.front(), opened.position.mason_count);
  add_assumed(report, opened.record);
  return report;
}

/// `on_progress` is undefined, or takes each report as JSON and says whether to go on.
Result<Json> analyse(Text text, const Given& given, int turn, int budget, int lines,
                     const emscripten::val& on_progress) {
  PLY_TRY(const api::MatchAtTurn opened, match_of(text, given, turn));
  const auto report_of = [&](const territory::Evaluation& evaluation) {
    Json report =
        evaluation_json(evaluation, opened.record.match.field, opened.position.mason_count);
    add_assumed(report, opened.record);
    return report;
  };
  const auto goes_on = [&](const territory::Evaluation& so_far) {
    return on_progress.isUndefined() || on_progress(write_json(report_of(so_far))).isTrue();
  };
  const territory::Match& match = opened.record.match;
  return report_of(territory::evaluate({match.field, opened.position, match.turn_limit},
                                       {.budget = budget, .lines = lines}, goes_on));
}

/// `on_progress` is as for `analyse`.
Result<Json> review(Text text, const Given& given, int budget, const emscripten::val& on_progress) {
  PLY_TRY(const api::MatchAtTurn opened, match_of(text, given, -1));
  const auto report_of = [&](const territory::MatchReview& so_far) {
    Json report = review_json(so_far, opened.position.mason_count, {}, std::cref(english()));
    add_assumed(report, opened.record);
    return report;
  };
  const auto goes_on = [&](const territory::MatchReview& so_far) {
    return on_progress.isUndefined() || on_progress(write_json(report_of(so_far))).isTrue();
  };
  return report_of(territory::review_match(opened.record.match, {.budget = budget}, goes_on));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::value_object<JsonResult>("JsonResult")
      .field("json", &JsonResult::json)
      .field("kind", &JsonResult::kind)
      .field("message", &JsonResult::message)
      .field("line", &JsonResult::line)
      .field("column", &JsonResult::column);
  emscripten::value_object<Given>("Given")
      .field("field", &Given::field)
      .field("turns", &Given::turns)
      .field("wall", &Given::wall)
      .field("territory", &Given::territory)
      .field("castle", &Given::castle);
  emscripten::constant("mostBonus", territory::kMaxBonus);
  emscripten::constant("mostTurns", territory::kMaxTurns);
  emscripten::constant("longestHorizon", territory::kMaxHorizon);
  emscripten::constant("mostBudget", territory::kMaxAnalysisBudget);
  emscripten::constant("mostLines", territory::kMaxLines);
  emscripten::function("answer", &result_of<answer, Text, const Given&>);
  emscripten::function("state", &result_of<state, Text, const Given&>);
  emscripten::function("link", &result_of<link, Text, const Given&, Text>);
  emscripten::function("decode", &result_of<decode, Text>);
  emscripten::function("speedOutcomes", &result_of<speed_outcomes, Text>);
  emscripten::function("replay", &result_of<replay, Text, const Given&, int>);
  emscripten::function("plan", &result_of<plan, Text, const Given&, int, int>);
  emscripten::function(
      "analyse", &result_of<analyse, Text, const Given&, int, int, int, const emscripten::val&>);
  emscripten::function("review",
                       &result_of<review, Text, const Given&, int, const emscripten::val&>);
}

}  // namespace plyground::web
