#pragma once

#include "web/views/territory/play/question.h"

namespace plyground::web {

/// Keeps the workshop's log up to date. web/workshop/feed.ts reads the messages, whose fields each
/// end in a zero byte.
class WorkshopFeed {
 public:
  /// Sends what has changed, once the workshop has been opened.
  void update(const Scene& scene, bool is_running, const Question& question);

 private:
  std::optional<study::Analysis> logged_;
  bool logged_in_japanese_ = false;
  std::string status_;
};

}  // namespace plyground::web
