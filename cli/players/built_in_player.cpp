#include "cli/players/built_in_player.h"

#include <algorithm>
#include <ctime>

namespace plyground::cli {
namespace {

using namespace territory;

constexpr int kDraftBudget = 5;
/// A bot needs a moment to finish once it is told to.
constexpr int kThinkingPercent = 90;

Duration thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

Answer BuiltInPlayer::think(const Question& question) {
  const Duration cpu_before = thread_cpu_time();
  const Instant now = Clock::now();
  Instant deadline = spec_.time ? now + *spec_.time : Instant::max();
  if (timing_ != Timing::kLenient) {
    deadline = std::min(deadline, now + question.time * kThinkingPercent / 100);
  }
  const bool by_clock = spec_.time || timing_ == Timing::kUseAll;
  const int budget = spec_.budget.value_or(by_clock ? kMaxBudget : kStandardBudget);

  if (question.on_draft && budget > kDraftBudget) {
    question.on_draft(decide(question, kDraftBudget, deadline).orders);
  }
  Decision decision = decide(question, budget, deadline);
  memory_ = std::move(decision.memory);
  cpu_time_ += thread_cpu_time() - cpu_before;
  return {decision.orders};
}

Decision BuiltInPlayer::decide(const Question& question, int budget, Instant deadline) const {
  const Match& match = question.progress.record.match;
  const Position position = seen_by(question.progress.position.mover, question.progress.position);
  const auto out_of_time = [&] {
    return question.stop.stop_requested() || Clock::now() >= deadline;
  };
  return spec_.built_in({match.field, position, match.turn_limit},
                        {static_cast<std::uint64_t>(question.seed), budget, out_of_time, memory_});
}

}  // namespace plyground::cli
