// The engine for JavaScript, without the page. index.ts gives these their public form.
#include <emscripten/bind.h>

#include "language/catalogue.h"
#include "plyground/speed/judge_format.h"
#include "plyground/speed/rules.h"
#include "plyground/study/link/link.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/formats/replay_report.h"
#include "plyground/territory/planner/plan_json.h"
#include "plyground/territory/planner/planner.h"
#include "plyground/text/json.h"

namespace plyground::web {
namespace {

using Text = const std::string&;

/// A value as JSON, or else an error.
struct Reply {
  std::string json;
  std::string kind;
  std::string message;
  int line = 0;
  int column = 0;
};

const Catalogue& english() { return Catalogue::of(Language::kEnglish); }

template <auto kFunction, typename... Arguments>
Reply reply_of(Arguments... arguments) {
  const Result<Json> result = kFunction(arguments...);
  if (result) return {.json = write_json(*result)};
  const Error& error = result.error();
  return {.kind = std::string(error.cause.kind),
          .message = english().describe(error),
          .line = error.where.line,
          .column = error.where.column};
}

Result<Json> answer(Text text, Text field) {
  PLY_TRY(const study::Study loaded, study::read_study(text, field));
  return study::answer(loaded);
}

Result<Json> state(Text text, Text field) {
  PLY_TRY(const study::Study loaded, study::read_study(text, field));
  return describe(loaded);
}

Result<Json> link(Text text, Text field, Text address) {
  PLY_TRY(const study::Study loaded, study::read_study(text, field));
  if (lacks_field(loaded)) return fail("study:needs_field");
  return write_link(loaded, address);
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

struct Moment {
  territory::Record record;
  territory::Position position;
};

/// A file's first match after `turn` turns, or after all of them if that is negative.
Result<Moment> moment_of(Text text, Text field_csv, int turn) {
  PLY_TRY(territory::MatchFile file, territory::read_match_file(text));
  if (!field_csv.empty()) {
    PLY_TRY(const territory::Match field, territory::read_field(field_csv));
    PLY_TRY(file, with_field(std::move(file), field));
  }
  territory::Record& record = file.records.front();
  if (!record.has_field) return fail("study:needs_field");
  const auto played = static_cast<int>(record.match.turns.size());
  if (turn > played) return fail({"territory:no_such_turn", turn, played});
  const territory::Position position = position_after(record.match, turn < 0 ? played : turn);
  return Moment{std::move(record), position};
}

Result<Json> replay(Text text, Text field_csv, int turn) {
  PLY_TRY(const Moment moment, moment_of(text, field_csv, turn));
  return replay_json(moment.record, moment.position.turn, first_departure(moment.record),
                     std::cref(english()));
}

Result<Json> plan(Text text, Text field_csv, int turn, int horizon) {
  PLY_TRY(const Moment moment, moment_of(text, field_csv, turn));
  const territory::Match& match = moment.record.match;
  const int most = own_turns_left(moment.position, match.turn_limit);
  const territory::Plan best =
      best_plan(match.field, moment.position, {.horizon = std::min(horizon, most)});
  return plan_json(best, moment.position.mason_count);
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::value_object<Reply>("Reply")
      .field("json", &Reply::json)
      .field("kind", &Reply::kind)
      .field("message", &Reply::message)
      .field("line", &Reply::line)
      .field("column", &Reply::column);
  emscripten::constant("mostTurns", territory::kMaxTurns);
  emscripten::constant("longestHorizon", territory::kMaxHorizon);
  emscripten::function("answer", &reply_of<answer, Text, Text>);
  emscripten::function("state", &reply_of<state, Text, Text>);
  emscripten::function("link", &reply_of<link, Text, Text, Text>);
  emscripten::function("decode", &reply_of<decode, Text>);
  emscripten::function("speedOutcomes", &reply_of<speed_outcomes, Text>);
  emscripten::function("replay", &reply_of<replay, Text, Text, int>);
  emscripten::function("plan", &reply_of<plan, Text, Text, int, int>);
}

}  // namespace plyground::web
