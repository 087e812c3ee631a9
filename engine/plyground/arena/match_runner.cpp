#include "plyground/arena/match_runner.h"

#include <cassert>
#include <limits>

#include "plyground/territory/rules.h"
#include "plyground/text/utf8.h"

namespace plyground::arena {
namespace {

using namespace territory;

/// The fault, with the last line of the program's own errors, which usually says why.
Message describe_fault(const TurnResult& result, int turn) {
  constexpr int kQuotedCharacters = 200;
  std::string_view errors = result.errors;
  errors = errors.substr(0, errors.find_last_not_of("\r\n ") + 1);
  if (errors.empty()) return {"arena:fault", turn, *result.fault};
  const std::string last_line = excerpt(errors.substr(errors.rfind('\n') + 1), kQuotedCharacters);
  return {"arena:fault_with_errors", turn, *result.fault, last_line};
}

/// The end of a text, which is where a traceback is, as UTF-8 that any view can show.
std::string kept_text(std::string_view text) {
  constexpr std::string_view kEllipsis = "…";
  constexpr std::size_t kRoom = BotOutput::kMaxTextBytes - kEllipsis.size();
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  std::string kept;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool is_control = character < ' ' && character != '\n' && character != '\t';
    if (character != '\r') append_character(kept, is_control ? kReplacementCharacter : character);
  }
  if (kept.size() <= BotOutput::kMaxTextBytes) return kept;
  std::size_t start = kept.size() - kRoom;
  while ((kept[start] & 0xc0) == 0x80) ++start;
  return std::string(kEllipsis) + kept.substr(start);
}

}  // namespace

BotOutput output_of(const TurnResult& result, int seed, const Translate& translate) {
  BotOutput output{.errors = kept_text(result.errors), .seed = seed};
  if (result.marks) output.marks = *result.marks;
  if (result.fault) {
    output.problem = kept_text(translate(*result.fault));
  } else if (!result.marks) {
    output.problem = kept_text(translate({"marks:left_out", result.marks.error().cause}));
  }
  return output;
}

MatchRunner::MatchRunner(Record record, int seed, std::optional<std::chrono::milliseconds> time)
    : seed_(seed) {
  assert(record.has_field && seed >= 0 && seed <= std::numeric_limits<int>::max() / 2);
  request_.time = time.value_or(std::chrono::seconds(record.turn_seconds));
  record.turn_seconds = std::chrono::ceil<std::chrono::seconds>(request_.time).count();
  const Position position = position_after(record.match, std::ssize(record.match.turns));
  request_.progress = {std::move(record), position};
  address_request();
}

void MatchRunner::set_parameters(Team team, ParameterValues values) {
  parameters_[team] = std::move(values);
  address_request();
}

void MatchRunner::submit(const TurnResult& result) {
  assert(!is_over());
  Match& match = request_.progress.record.match;
  Position& position = request_.progress.position;
  const Team team = position.mover;
  match.turns.push_back(result.orders);
  const Outcomes outcomes = play(match.field, position, result.orders);
  if (result.fault || !result.errors.empty() || !result.marks || !result.marks->empty()) {
    remarks_.push_back({position.turn, request_.seed, result});
  }
  address_request();

  Performance& counts = counts_[team];
  ++counts.turns;
  for (int mason = 0; mason < position.mason_count; ++mason) {
    if (outcomes[mason] != Outcome::kSucceeded) ++counts.failed_actions;
  }
  if (result.fault && ++counts.faults == 1) {
    first_faults_[team] = describe_fault(result, position.turn);
  }
}

Performance MatchRunner::performance(Team team, const Translate& translate) const {
  Performance so_far = counts_[team];
  so_far.score = score(record().match.field, request_.progress.position, team);
  if (first_faults_[team]) so_far.first_fault = translate(*first_faults_[team]);
  return so_far;
}

std::vector<BotOutput> MatchRunner::outputs(const Translate& translate) const {
  std::vector<BotOutput> all(remarks_.empty() ? 0 : record().match.turns.size());
  for (const auto& [turn, seed, result] : remarks_) {
    all[turn - 1] = output_of(result, seed, translate);
  }
  return all;
}

/// The seed goes with the seat, so that luck is swapped along with the sides.
void MatchRunner::address_request() {
  request_.seed = 2 * seed_ + mover();
  request_.parameters = parameters_[mover()];
}

}  // namespace plyground::arena
