#include "cli/process/interrupt.h"

#include <unistd.h>

namespace plyground::cli {

Interrupt::Interrupt() {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
}

void Interrupt::wait() const {
  int received = 0;
  sigwait(&signals_, &received);
  // If stopping takes long, a second Ctrl-C should work as usual.
  sigset_t again;
  sigemptyset(&again);
  sigaddset(&again, SIGINT);
  pthread_sigmask(SIG_UNBLOCK, &again, nullptr);
}

void Interrupt::raise() { kill(getpid(), SIGTERM); }

}  // namespace plyground::cli
