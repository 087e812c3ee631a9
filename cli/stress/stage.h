#pragma once

#include "cli/clock.h"
#include "cli/output.h"

namespace plyground::cli {

/// A stage of a hunt: it has a deadline, and says now and then how it is getting on.
class Stage {
 public:
  Stage(const Message& opening, Duration allowed) : deadline_(Clock::now() + allowed) {
    print_status(opening);
  }

  bool out_of_time() const { return Clock::now() >= deadline_; }

  void report(const Message& progress) {
    if (Clock::now() < next_report_) return;
    print_status(progress);
    next_report_ = Clock::now() + kInterval;
  }

 private:
  static constexpr Duration kInterval = std::chrono::seconds(2);

  Instant deadline_;
  Instant next_report_ = Clock::now() + kInterval;
};

}  // namespace plyground::cli
