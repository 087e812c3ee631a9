#pragma once

#include <csignal>

namespace plyground::cli {

/// Turns Ctrl-C and SIGTERM into something to wait for. Make it before starting any thread.
class Interrupt {
 public:
  Interrupt();

  void wait() const;
  /// Ends the wait from within the program, on any thread.
  static void raise();

 private:
  sigset_t signals_;
};

}  // namespace plyground::cli
