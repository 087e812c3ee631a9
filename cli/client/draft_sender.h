#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "cli/client/channel.h"

namespace plyground::cli::client {

/// Posts a bot's early answers for one turn in the background, while the bot goes on thinking.
class DraftSender {
 public:
  DraftSender(Channel& channel, int match_id, int turn, int mason_count);

  /// Replaces any draft that has not gone yet.
  void offer(const territory::Orders& orders);

  /// Sends no more. It does not wait.
  void stop() { thread_.request_stop(); }

  /// After `stop`: waits for a request that is under way, and tells whether a draft may reach the
  /// server later than a plan that was sent upon stopping.
  bool may_arrive_late();

 private:
  void run(const std::stop_token& stop);

  Channel& channel_;
  int match_id_;
  int turn_;
  int mason_count_;
  std::mutex mutex_;
  std::condition_variable_any offered_;
  std::optional<territory::Orders> draft_;
  bool may_arrive_late_ = false;
  std::jthread thread_;
};

}  // namespace plyground::cli::client
