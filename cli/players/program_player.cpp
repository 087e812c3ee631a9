#include "cli/players/program_player.h"

#include <algorithm>

#include "cli/players/line_protocol.h"
#include "plyground/text/utf8.h"

namespace plyground::cli {
namespace {

using namespace std::chrono_literals;
using Read = ChildProcess::Read;

constexpr int kMaxLineKib = 64;
constexpr int kQuotedCharacters = 60;
constexpr Duration kStartUpTime = 2s;
constexpr Duration kTimeToExit = 1s;
constexpr Duration kStopCheckInterval = 100ms;

}  // namespace

Result<void> ProgramPlayer::start() {
  PLY_TRY(child_, ChildProcess::start(command_));
  has_answered_ = false;
  return {};
}

Answer ProgramPlayer::think(const Question& question) {
  Answer answer;
  const Result<void> conversed = converse(question, answer.orders);
  if (!conversed) answer.fault = conversed.error().cause;
  if (!child_) return answer;
  if (answer.fault) cpu_time_ += child_->finish(Instant{}).cpu_time;
  answer.errors = child_->take_errors();
  if (answer.fault) child_.reset();
  return answer;
}

Duration ProgramPlayer::retire() {
  if (child_) cpu_time_ += child_->finish(Clock::now() + kTimeToExit).cpu_time;
  child_.reset();
  return cpu_time_;
}

Result<void> ProgramPlayer::converse(const Question& question, territory::Orders& orders) {
  if (!child_) PLY_CHECK(start());
  const Instant deadline = Clock::now() + allowance(question);
  const int turn = question.progress.position.turn + 1;
  child_->send(write_request(question));

  for (bool has_draft = false;;) {
    std::string line;
    const Read read = read_line(line, deadline, question.stop);
    if (question.stop.stop_requested() || (read == Read::kTimedOut && has_draft)) return {};
    if (read == Read::kTimedOut) return fail({"player:silent", whole_ms(question.time)});
    if (read == Read::kTooLong) return fail({"player:long_line", kMaxLineKib});
    if (read == Read::kEnded) {
      const Instant patience = std::min(deadline, Clock::now() + kTimeToExit);
      return fail({"player:ended", describe(child_->finish(patience))});
    }
    if (line.empty()) continue;

    const Result<BotReply> reply = read_reply(line, question.progress.position.mason_count);
    if (!reply) {
      return fail({"player:nonsense", excerpt(line, kQuotedCharacters), reply.error().cause});
    }
    if (reply->plan.turn < turn && has_answered_) continue;  // it outthought an earlier turn
    if (reply->plan.turn != turn) return fail({"protocol:other_turn", reply->plan.turn, turn});
    has_answered_ = has_draft = true;
    orders = reply->plan.orders;
    if (!reply->draft) return {};
    if (question.on_draft) question.on_draft(orders);
  }
}

Duration ProgramPlayer::allowance(const Question& question) const {
  const bool is_starting = timing_ == Timing::kLenient && !has_answered_;
  return question.time + question.leeway + (is_starting ? kStartUpTime : 0s);
}

Read ProgramPlayer::read_line(std::string& line, Instant deadline, const std::stop_token& stop) {
  Read read = Read::kTimedOut;
  while (read == Read::kTimedOut && Clock::now() < deadline && !stop.stop_requested()) {
    read = child_->read_line(line, std::min(deadline, Clock::now() + kStopCheckInterval),
                             kMaxLineKib << 10);
  }
  return read;
}

}  // namespace plyground::cli
