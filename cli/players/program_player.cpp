#include "cli/players/program_player.h"

#include <algorithm>

namespace plyground::cli {
namespace {

using namespace arena;
using namespace std::chrono_literals;
using Read = ChildProcess::Read;

constexpr Duration kStartUpTime = 2s;
constexpr Duration kTimeToExit = 1s;
constexpr Duration kStopCheckInterval = 100ms;
/// Enough to read what a program has already written.
constexpr Duration kTimeToLook = 20ms;

}  // namespace

Result<void> ProgramPlayer::start() {
  PLY_TRY(child_, ChildProcess::start(command_));
  session_ = {};
  overdue_.reset();
  return {};
}

TurnResult ProgramPlayer::think(const BotRequest& request, const ThinkOptions& options) {
  TurnResult result;
  const Result<void> conversed = converse(request, options, result);
  if (!conversed && !options.stop.stop_requested()) result.fault = conversed.error().cause;
  if (result.fault && (!result.timed_out || timing_ == Timing::kLenient)) {
    kill(result);
    // So it loads during the opponent's turn. A failure shows again in its own.
    if (timing_ != Timing::kLenient) std::ignore = start();
  } else if (child_) {
    // What it prints just after its reply belongs to this turn too.
    if (timing_ == Timing::kLenient) child_->read_until_idle(Clock::now() + kTimeToLook);
    result.errors += child_->take_errors();
  }
  return result;
}

Duration ProgramPlayer::finish() {
  if (child_) cpu_time_ += child_->finish(Clock::now() + kTimeToExit).cpu_time;
  child_.reset();
  return cpu_time_;
}

Result<void> ProgramPlayer::converse(BotRequest request, const ThinkOptions& options,
                                     TurnResult& result) {
  if (!child_) PLY_CHECK(start());
  const Duration time = request.time;
  const bool is_starting = timing_ == Timing::kLenient && !session_.has_replied();
  const Instant begun = Clock::now();
  const Instant deadline = begun + time + options.leeway + (is_starting ? kStartUpTime : 0s);
  if (overdue_) {
    PLY_CHECK(await_overdue(deadline, options.stop, result));
    if (overdue_) return time_out(time, deadline, result);
    request.time = in_ms(time - (Clock::now() - begun));
  }
  child_->send(session_.ask(request));

  for (bool has_draft = false;; has_draft = true) {
    PLY_TRY(const std::optional<BotReply> reply, next_reply(deadline, options.stop));
    if (!reply) return has_draft ? Result<void>() : time_out(time, deadline, result);
    result.take(*reply);
    if (!reply->draft) return {};
    if (request.drafts) options.on_draft(result.orders);
  }
}

/// Waits for the late answer, and drops it. A program that seems to hang is restarted instead.
Result<void> ProgramPlayer::await_overdue(Instant deadline, const std::stop_token& stop,
                                          TurnResult& result) {
  const bool is_starting = !session_.has_replied();
  const bool seems_hung = Clock::now() >= overdue_->hung_at;
  if (seems_hung) deadline = std::min(deadline, Clock::now() + kTimeToLook);
  PLY_TRY(const std::optional<BotReply> reply, next_reply(deadline, stop));
  if (reply) {
    if (is_starting) start_up_time_ = Clock::now() - overdue_->asked_at;
    overdue_.reset();
  }
  if (reply || !seems_hung) return {};
  if (is_starting) start_up_timeout_ *= 2;
  kill(result);
  return start();
}

/// Empty if the time is up, or the answer is no longer wanted.
Result<std::optional<BotReply>> ProgramPlayer::next_reply(Instant deadline,
                                                          const std::stop_token& stop) {
  std::optional<BotReply> reply;
  while (!reply && Clock::now() < deadline && !stop.stop_requested()) {
    std::string line;  // it stays empty, and so is passed over, if none comes
    const Read read = child_->read_line(line, std::min(deadline, Clock::now() + kStopCheckInterval),
                                        kMaxReplyKib << 10);
    if (read == Read::kTooLong) return fail({"player:long_line", kMaxReplyKib});
    if (read == Read::kEnded) {
      const ExitStatus status = child_->finish(std::min(deadline, Clock::now() + kTimeToExit));
      return fail({"player:ended", describe(status)});
    }
    PLY_TRY(reply, session_.receive(line));
  }
  return reply;
}

Result<void> ProgramPlayer::time_out(Duration time, Instant deadline, TurnResult& result) {
  result.timed_out = true;
  if (!overdue_) {
    const Duration grace = session_.has_replied() ? time + start_up_time_ : start_up_timeout_;
    overdue_ = Overdue{deadline - time, deadline + grace};  // this thread may have woken late
  }
  return fail({"player:silent", in_ms(time).count()});
}

void ProgramPlayer::kill(TurnResult& result) {
  if (!child_) return;
  cpu_time_ += child_->finish(Instant{}).cpu_time;
  result.errors += child_->take_errors();
  child_.reset();
}

}  // namespace plyground::cli
