#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "cli/http/address.h"
#include "cli/http/message.h"

namespace plyground::cli::http {

/// Called on many threads at once. A HEAD request arrives as a GET.
using Handler = std::function<Response(const Request&)>;

/// What a handler is given for a header that was sent with this value: cpp-httplib decodes %XX.
std::string as_received_in_header(const std::string& value);

/// Answers requests in the background until it is destroyed.
///
/// Each connection has a thread, so an idle or slow one delays no other. When there are too many,
/// the one that has gone longest without a whole request is closed.
class Server {
 public:
  static constexpr int kMaxBodyKib = 16;
  static constexpr std::size_t kMaxConnections = 400;

  /// Loopback means 127.0.0.1 and, where there is one, ::1, since "localhost" may be either.
  static Result<std::unique_ptr<Server>> start(const Address& address, const Handler& handler);
  ~Server();

  /// With the port that was chosen, if any would do.
  const Address& address() const { return address_; }

 private:
  class Listener;
  Server();

  Address address_;
  std::vector<std::unique_ptr<Listener>> listeners_;
};

}  // namespace plyground::cli::http
