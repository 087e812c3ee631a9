#include "cli/http/connections.h"

#include <algorithm>

#include <sys/socket.h>

namespace plyground::cli::http {

void Connections::add(int socket) {
  const std::scoped_lock lock(mutex_);
  if (stopped_) shutdown(socket, SHUT_RDWR);
  if (sockets_.size() >= capacity_) {
    shutdown(sockets_.front(), SHUT_RDWR);
    sockets_.pop_front();
  }
  sockets_.push_back(socket);
}

void Connections::mark_active(int socket) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(sockets_, socket);
  if (found != sockets_.end()) sockets_.splice(sockets_.end(), sockets_, found);
}

void Connections::remove(int socket) {
  const std::scoped_lock lock(mutex_);
  sockets_.remove(socket);
}

void Connections::stop_reading() {
  const std::scoped_lock lock(mutex_);
  stopped_ = true;
  for (const int socket : sockets_) shutdown(socket, SHUT_RD);
}

}  // namespace plyground::cli::http
