#include "plyground/territory/formats/official_record.h"

#include <algorithm>

#include "plyground/territory/formats/decode.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/validate.h"

namespace plyground::territory {
namespace {

/// The team that first moves a mason or gains a wall shows whose turns are the odd ones.
Team infer_first_mover(const Record& record) {
  Position before = recorded_position(record, 0);
  for (int turn = 1; turn < std::ssize(record.frames); ++turn) {
    const Position after = recorded_position(record, turn);
    for (const Team team : kTeams) {
      if (after.masons[team] != before.masons[team] ||
          !(after.walls[team] - before.walls[team]).empty()) {
        return turn % 2 != 0 ? team : other(team);
      }
    }
    before = after;
  }
  return 0;
}

/// Turn 0 gives the start, and each later one a turn's orders.
Result<void> read_turn(const JsonView& turn, Record& record) {
  Match& match = record.match;
  const int number = static_cast<int>(record.frames.size());
  PLY_CHECK(check_turn(turn["turn"], number));
  const JsonView board = turn["board"];
  Frame frame;
  PLY_TRY(frame.board, decode_grids(board, match.field));
  PLY_TRY(frame.scores, decode_scores(turn["scores"]));
  if (number == 0) {
    PLY_TRY(match.start, decode_position(board, match.field, frame.board));
    settle(match.field, match.start);
  } else {
    const JsonView source = turn["log"];
    PLY_CHECK(check_turn(source["turn"], number));
    PLY_TRY(const Log log, decode_log(source["actions"], match.start.mason_count));
    match.turns.push_back(log.orders);
    frame.succeeded = log.succeeded;
  }
  record.frames.push_back(frame);
  return {};
}

Result<void> read_added_keys(const JsonView& root, Record& record) {
  Match& match = record.match;
  const int played = static_cast<int>(match.turns.size());
  const int usual_limit = std::max(played, default_turn_limit(match.field));
  PLY_TRY(match.turn_limit,
          root["turn_limit"].integer_or(usual_limit, std::max(played, 1), kMaxTurns));
  PLY_TRY(record.turn_seconds,
          root["turnSeconds"].integer_or(kDefaultTurnSeconds, 0, kMaxTurnSeconds));
  PLY_TRY(match.field.bonus, decode_bonus(root["bonus"]));
  PLY_TRY(record.names, decode_team_names(root["teams"]));
  if (const JsonView first = root["first"]; first.present()) {
    PLY_TRY(const bool team_one_first, first.boolean());
    match.start.mover = team_one_first ? 0 : 1;
  } else {
    match.start.mover = infer_first_mover(record);
  }
  return {};
}

}  // namespace

Result<Record> read_official_record(const JsonView& root) {
  const JsonView list = root["turns"];
  PLY_TRY(const auto turns, list.items(kMaxTurns + 1));
  if (turns.empty()) return list.refuse({"territory:no_turns"});
  const JsonView start = turns[0]["board"];
  const JsonView terrain = root["structures"].present() ? root : start;

  Record record;
  PLY_TRY(record.id, decode_id(root["match_id"]));
  PLY_TRY(record.match.field, decode_field(terrain));
  record.has_field = terrain["structures"].present();
  record.frames.reserve(turns.size());
  for (const JsonView& turn : turns) PLY_CHECK(read_turn(turn, record));
  PLY_CHECK(read_added_keys(root, record));
  if (const auto valid = validate(record.match); !valid) return start.refuse(valid.error().cause);
  if (record.has_field) set_frames(record, std::move(record.frames));
  return record;
}

}  // namespace plyground::territory
