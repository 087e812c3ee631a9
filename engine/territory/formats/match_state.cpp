#include "plyground/territory/formats/match_state.h"

#include <algorithm>

#include "plyground/territory/formats/decode.h"
#include "plyground/territory/formats/departure.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/validate.h"

namespace plyground::territory {
namespace {

struct Reply {
  int id = 0;
  Field field;
  Board board;
  Position position;
  std::vector<Log> logs;
};

Result<Reply> read_reply(const JsonView& root) {
  Reply reply;
  const JsonView board = root["board"];
  PLY_TRY(reply.id, decode_id(root["id"]));
  PLY_CHECK(board["structures"].items(kMaxSide));
  PLY_TRY(reply.field, decode_field(board));
  PLY_TRY(reply.board, decode_grids(board, reply.field));
  PLY_TRY(reply.position, decode_position(board, reply.field, reply.board));
  // Before the first turn the server writes null.
  if (const JsonView list = root["logs"]; list.present()) {
    PLY_TRY(const auto logs, list.items(kMaxTurns));
    for (const JsonView& log : logs) {
      PLY_CHECK(check_turn(log["turn"], static_cast<int>(reply.logs.size()) + 1));
      PLY_TRY(reply.logs.emplace_back(), decode_log(log["actions"], reply.position.mason_count));
    }
  }
  const int played = static_cast<int>(reply.logs.size());
  PLY_TRY(const int turn, root["turn"].integer_or(played, 0, kMaxTurns));
  if (turn != played) return root["turn"].refuse({"territory:log_count", turn, played});
  return reply;
}

/// The match if `first` moved first. Fails if that gives an impossible start.
Result<Record> reading(const Reply& reply, Team first) {
  const int played = static_cast<int>(reply.logs.size());
  Record record{.id = reply.id};
  Match& match = record.match;
  match.field = reply.field;
  match.turn_limit = std::max(played, default_turn_limit(reply.field));
  match.start = {
      .masons = reply.position.masons, .mason_count = reply.position.mason_count, .mover = first};
  if (played == 0) {  // then the board is the start, walls and all
    match.start = to_position(match.field, reply.board, match.start);
    settle(match.field, match.start);
  }
  Team team = first;
  for (const Log& log : reply.logs) {
    for (int mason = 0; mason < match.start.mason_count; ++mason) {
      if (log.orders[mason].type != ActionType::kMove || !log.succeeded[mason]) continue;
      Cell& cell = match.start.masons[team][mason];
      cell = neighbour(cell, opposite(log.orders[mason].direction));
    }
    match.turns.push_back(log.orders);
    team = other(team);
  }
  PLY_CHECK(validate(match));

  std::vector<Frame> frames = replay_frames(match);
  for (int turn = 1; turn <= played; ++turn)
    frames[turn].succeeded = reply.logs[turn - 1].succeeded;
  frames.back().board = reply.board;
  set_frames(record, std::move(frames));
  return record;
}

}  // namespace

Result<MatchFile> read_match_state(const JsonView& root) {
  PLY_TRY(const Reply reply, read_reply(root));
  Result<Record> best = reading(reply, 0);
  Result<Record> rival = reading(reply, 1);
  if (!best || (rival && count_differences(*rival) < count_differences(*best))) best.swap(rival);
  if (!best && reply.logs.empty()) return root["board"].refuse(best.error().cause);
  if (!best) return root["logs"].refuse({"territory:no_start"});
  MatchFile file{FileKind::kMatchState, {*std::move(best)}};
  if (rival && !departs(*rival)) file.other_reading = *std::move(rival);
  return file;
}

Result<Record> match_state_on_field(MatchFile file, const Match& field) {
  Record record = std::move(file.records.front());
  const auto starts_as_field = [&](const Record& candidate) {
    const Position& start = candidate.match.start;
    return fits(candidate, field) &&
           field.start.has_mason(field.start.mover, start.masons[start.mover][0]);
  };
  if (file.other_reading && starts_as_field(*file.other_reading))
    record = *std::move(file.other_reading);
  PLY_TRY(record, with_field(std::move(record), field));
  adopt_settings(record.match, field);
  // A reply has no scores of its own, so those of its frames must follow the new coefficients.
  const std::vector<Frame> right = replay_frames(record.match);
  for (int turn = 0; turn < std::ssize(record.frames); ++turn)
    record.frames[turn].scores = right[turn].scores;
  return record;
}

}  // namespace plyground::territory
