#include "plyground/arena/sandbox_session.h"

namespace plyground::arena {

std::string SandboxSession::ask(const BotRequest& request) {
  time_ms_ = request.time.count();
  return session_.ask(request);
}

TurnResult SandboxSession::judge(const Exchange& exchange) {
  TurnResult result{.errors = exchange.errors};
  const Result<void> read = read_replies(exchange, result);
  if (!read) result.fault = read.error().cause;
  if (!read || exchange.end == Exchange::End::kTimedOut) *this = {};
  return result;
}

Result<void> SandboxSession::read_replies(const Exchange& exchange, TurnResult& result) {
  constexpr std::size_t kMaxLineBytes = kMaxReplyKib << 10;
  const bool has_ended = exchange.end == Exchange::End::kEnded;
  unread_ += exchange.output;
  if (has_ended && !unread_.ends_with('\n')) unread_ += '\n';

  bool has_draft = false;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = unread_.find('\n', start)) != std::string::npos;) {
    std::string_view line = std::string_view(unread_).substr(start, end - start);
    if (line.size() > kMaxLineBytes) return fail({"player:long_line", kMaxReplyKib});
    if (line.ends_with('\r')) line.remove_suffix(1);
    start = end + 1;
    PLY_TRY(std::optional<BotReply> reply, session_.receive(line));
    if (!reply) continue;
    has_draft = reply->draft;
    result.take(*std::move(reply));
    if (has_draft) continue;
    unread_.erase(0, start);
    return {};
  }
  unread_.erase(0, start);
  if (unread_.size() > kMaxLineBytes) return fail({"player:long_line", kMaxReplyKib});
  if (has_ended) return fail({"player:ended", exchange.cause});
  if (has_draft) return {};
  if (exchange.end == Exchange::End::kWaiting) {
    return fail(unread_.empty() ? "player:reads_on" : "player:no_line_feed");
  }
  result.timed_out = true;
  return fail({"player:out_of_time", time_ms_});
}

}  // namespace plyground::arena
