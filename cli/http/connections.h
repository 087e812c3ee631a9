#pragma once

#include <cstddef>
#include <list>
#include <mutex>

namespace plyground::cli::http {

/// A server's open sockets, in the order in which they last completed a request. Thread-safe.
/// It only shuts sockets down, which wakes their threads; closing them is left to those.
class Connections {
 public:
  explicit Connections(std::size_t capacity) : capacity_(capacity) {}

  /// Makes room, if need be, by shutting down the stalest.
  void add(int socket);
  void mark_active(int socket);
  void remove(int socket);
  /// Stops reading from all, present and future. Replies that are under way still go out.
  void stop_reading();

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::list<int> sockets_;
  bool stopped_ = false;
};

}  // namespace plyground::cli::http
