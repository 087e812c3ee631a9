#include "cli/client/draft_sender.h"

#include <utility>

namespace plyground::cli::client {
namespace {

/// A bot that is done within this time needs no draft sent.
constexpr std::chrono::milliseconds kFirstDelay(50);
constexpr std::chrono::milliseconds kGapBetweenDrafts(700);

}  // namespace

DraftSender::DraftSender(Channel& channel, int match_id, int turn, int mason_count)
    : channel_(channel),
      match_id_(match_id),
      turn_(turn),
      mason_count_(mason_count),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DraftSender::offer(const territory::Orders& orders) {
  const std::scoped_lock lock(mutex_);
  draft_ = orders;
  offered_.notify_one();
}

bool DraftSender::may_arrive_late() {
  thread_.join();
  return may_arrive_late_;
}

void DraftSender::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  for (Duration pause = kFirstDelay;;) {
    offered_.wait_for(lock, stop, pause, [] { return false; });
    offered_.wait(lock, stop, [&] { return draft_.has_value(); });
    if (stop.stop_requested()) return;
    const territory::Orders orders = *std::exchange(draft_, std::nullopt);
    lock.unlock();
    const Exchange exchange = channel_.post_plan(match_id_, {turn_, orders}, mason_count_);
    lock.lock();

    const bool is_settled = exchange.is_answered();
    if (!is_settled || stop.stop_requested()) may_arrive_late_ = true;
    if (!is_settled && !draft_) draft_ = orders;
    pause = is_settled ? kGapBetweenDrafts : kFirstDelay;
  }
}

}  // namespace plyground::cli::client
