#pragma once

#include <string>
#include <vector>

#include "web/ui/host.h"

namespace plyground::web {

/// Work in a Web Worker; see web/jobs/. Jobs run side by side, and one ends with its handle.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// Starts the job called `name`, in place of any that this handle was running.
  void start(Host& host, std::string name, std::string request);
  void cancel();

  /// A long request goes in parts, over several frames. `finish` starts the job with the last.
  void send_part(Host& host, std::string part);
  void finish(Host& host, std::string name, std::string last_part);

  /// The replies since the last call, oldest first. Each arrival draws a frame.
  std::vector<std::string> poll();

  /// True from `start` or the first part until `poll` has given the last reply.
  bool running() const { return host_ != nullptr; }

  /// Whether the last job died, even after the page restarted its worker. A restart repeats the
  /// replies from the first.
  bool failed() const { return failed_; }

 private:
  void open(Host& host);

  Host* host_ = nullptr;
  int id_ = 0;
  bool failed_ = false;
};

}  // namespace plyground::web
