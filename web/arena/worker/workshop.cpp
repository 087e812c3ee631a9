// The engine's part in the workshop. web/workshop/engine.ts has the types of these calls.
#include <emscripten/bind.h>

#include "plyground/arena/sandbox_seat.h"
#include "plyground/stress/marks.h"
#include "web/arena/worker/exchange.h"
#include "web/jobs/payload.h"
#include "web/jobs/program_turn.h"

namespace plyground::web {
namespace {

std::array<arena::SandboxSeat, 2> workshop_seats;

void forget_seats() { workshop_seats = {}; }

val begin_question(const std::string& payload, bool catches_up) {
  ProgramQuestion question = from_payload<ProgramQuestion>(payload);
  const int played = static_cast<int>(question.match.turns.size());
  const int team = (question.match.start.mover + played) % 2;
  arena::SandboxSeat& seat = workshop_seats[team];
  const bool goes_on = seat.begin(
      {std::move(question.match), question.id, std::move(question.names), question.turn_seconds},
      question.seed, catches_up);
  return value_of({{"team", team},
                   {"turn", played + 1},
                   {"goesOn", goes_on},
                   {"requests", seat.requests_left()},
                   {"timeMs", seat.time().count()}});
}

std::string next_request(int team) { return workshop_seats[team].next_request(); }

val judge_exchange(int team, const val& exchange, bool japanese) {
  const Catalogue& say = Catalogue::of(japanese ? Language::kJapanese : Language::kEnglish);
  const arena::TurnResult result = workshop_seats[team].judge(exchange_from(exchange));
  ProgramAnswer answer{result.orders,
                       output_of(result, workshop_seats[team].seed(),
                                 [&say](const Message& message) { return say(message); }),
                       result.fault.has_value()};
  answer.output.milliseconds = std::clamp(static_cast<int>(exchange["tookMs"].as<double>()), 1,
                                          territory::BotOutput::kMaxMilliseconds);
  const std::string bytes = to_payload(answer);
  const val view(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
  val verdict = val::object();
  verdict.set("fault", answer.is_fault ? answer.output.problem : "");
  verdict.set("answer", view.call<val>("slice"));
  return verdict;
}

val read_line_marks(const std::string& language, std::string text, const std::string& errors) {
  const stress::Source source{
      language == "cpp" ? stress::Language::kCpp : stress::Language::kPython, std::move(text)};
  Json marks = Json::array();
  for (const stress::Mark& mark : stress::read_marks(source, errors)) {
    marks.push_back({{"line", mark.line},
                     {"column", mark.column > 0 ? Json(mark.column) : Json()},
                     {"kind", id(mark.severity)},
                     {"text", mark.message}});
  }
  return value_of(marks);
}

}  // namespace

EMSCRIPTEN_BINDINGS(workshop) {
  emscripten::function("forgetSeats", &forget_seats);
  emscripten::function("beginQuestion", &begin_question);
  emscripten::function("nextRequest", &next_request);
  emscripten::function("judgeExchange", &judge_exchange);
  emscripten::function("readLineMarks", &read_line_marks);
}

}  // namespace plyground::web
