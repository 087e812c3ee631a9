#include "plyground/arena/bot_protocol.h"

#include <algorithm>
#include <cassert>
#include <limits>

#include "plyground/arena/bot_marks.h"
#include "plyground/arena/parameter_json.h"
#include "plyground/territory/formats/decode.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/formats/write.h"
#include "plyground/text/json.h"
#include "plyground/text/utf8.h"

namespace plyground::arena {
namespace {

using namespace territory;

constexpr int kMaxRequestNumber = std::numeric_limits<int>::max();

Result<bool> optional_flag(const JsonView& flag) { return flag.present() ? flag.boolean() : false; }

}  // namespace

std::string write_request(const BotRequest& request) {
  const auto& [record, position] = request.progress;
  Json state = match_state_json(record, position.mover);
  // A server's own board outranks what its logs lead to.
  state["board"] = board_json(record.match.field, seen_by(position.mover, position));
  Json line{{"turn", position.turn + 1},
            {"milliseconds", std::max<std::int64_t>(request.time.count(), 0)},
            {"seed", request.seed},
            {"drafts", request.drafts},
            {"match", match_listing_json(record, position.mover)},
            {"state", std::move(state)}};
  if (!request.parameters.empty()) line["parameters"] = request.parameters;
  return write_json(line) + '\n';
}

std::string write_reply(const BotReply& reply, int mason_count) {
  Json line{{"turn", reply.plan.turn}, {"actions", orders_json(reply.plan.orders, mason_count)}};
  if (reply.draft) line["draft"] = true;
  return write_json(line) + '\n';
}

Result<BotRequest> read_request(std::string_view line) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(line));
  const JsonView root = document.root();
  PLY_TRY(Record listing, decode_listing(root["match"]));
  const int turn_ms = listing.turn_seconds * 1000;
  PLY_TRY(Progress progress, decode_progress(std::move(listing), root["state"]));
  const int next_turn = progress.position.turn + 1;
  PLY_TRY(const int turn, root["turn"].integer(1, progress.record.match.turn_limit));
  if (turn != next_turn) return root["turn"].refuse({"protocol:other_turn", turn, next_turn});
  if (progress.position.mover != 0) return root["turn"].refuse({"protocol:not_your_turn", turn});
  PLY_TRY(const int time_ms, root["milliseconds"].integer_or(turn_ms, 0, kMaxRequestNumber));
  PLY_TRY(const int seed, root["seed"].integer_or(0, 0, kMaxRequestNumber));
  PLY_TRY(const bool drafts, optional_flag(root["drafts"]));
  BotRequest request{std::move(progress), std::chrono::milliseconds(time_ms), seed, drafts};
  if (root["parameters"].present()) {
    PLY_TRY(request.parameters, decode_values(root["parameters"]));
  }
  return request;
}

Result<BotReply> read_reply(std::string_view line, int mason_count, const Field* field) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(line));
  PLY_TRY(const TurnPlan plan, decode_turn_plan(document.root(), mason_count));
  PLY_TRY(const bool draft, optional_flag(document.root()["draft"]));
  if (field == nullptr) return BotReply{plan, draft};
  return BotReply{plan, draft, decode_marks(document.root()["marks"], *field)};
}

std::string BotSession::ask(const BotRequest& request) {
  turn_ = request.progress.position.turn + 1;
  mason_count_ = request.progress.position.mason_count;
  field_ = request.progress.record.match.field;
  return write_request(request);
}

Result<std::optional<BotReply>> BotSession::receive(std::string_view line) {
  constexpr int kQuotedCharacters = 60;
  assert(turn_ > 0);
  if (line.empty()) return std::nullopt;
  const Result<BotReply> reply = read_reply(line, mason_count_, &field_);
  if (!reply) {
    return fail({"player:nonsense", excerpt(line, kQuotedCharacters), reply.error().cause});
  }
  const int turn = reply->plan.turn;
  if (turn < turn_ && has_replied_) return std::nullopt;  // it thought on past an earlier turn
  if (turn != turn_) return fail({"protocol:other_turn", turn, turn_});
  has_replied_ = true;
  return *reply;
}

Decision ask_built_in(Bot bot, const BotRequest& request, BotSettings settings) {
  const auto& [record, position] = request.progress;
  settings.seed = request.seed;
  for (const auto& [name, value] : request.parameters) settings.parameters[name] = value;
  return bot({record.match.field, seen_by(position.mover, position), record.match.turn_limit},
             settings);
}

}  // namespace plyground::arena
