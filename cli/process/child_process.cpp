#include "cli/process/child_process.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace plyground::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kKeptErrorBytes = 16 << 10;
constexpr std::size_t kPipeBytes = 64 << 10;
/// A descendant may hold the pipes open, so an exit has to be looked for as well as listened for.
constexpr Duration kExitCheckInterval = 50ms;
constexpr Duration kFirstExitCheck = 100us;

/// Appends what a ready pipe holds, and closes it at its end.
void read_pipe(Descriptor& pipe, std::string& text) {
  std::array<char, kPipeBytes> block;
  const ssize_t count = read(pipe.number(), block.data(), block.size());
  if (count > 0) {
    text.append(block.data(), count);
  } else if (count == 0 || errno != EINTR) {
    pipe = {};
  }
}

/// Like `write`, but a reader that has gone is only an error, not a fatal signal.
ssize_t write_without_sigpipe(const Descriptor& pipe, std::string_view text) {
  sigset_t broken_pipe;
  sigset_t before;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
  const ssize_t count = write(pipe.number(), text.data(), text.size());
  const int error = errno;
  const timespec at_once{};
  sigtimedwait(&broken_pipe, nullptr, &at_once);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  errno = error;
  return count;
}

Duration to_duration(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

timespec to_timespec(Duration duration) {
  return {duration / 1s, std::chrono::nanoseconds(duration % 1s).count()};
}

}  // namespace

Message describe(const Ending& ending) {
  if (ending.kind == Ending::Kind::kExited) return {"process:exited", ending.code};
  if (ending.kind == Ending::Kind::kKilled) return "process:killed";
  return {"process:signalled", ending.code, strsignal(ending.code)};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::span<const std::string> command) {
  if (command.empty()) return fail("process:no_command");
  PLY_TRY(ProcessGroup group, ProcessGroup::create());
  PLY_TRY(Pipe input, Pipe::create());
  PLY_TRY(Pipe output, Pipe::create());
  PLY_TRY(Pipe errors, Pipe::create());
  const Streams streams{input.reader.number(), output.writer.number(), errors.writer.number()};
  PLY_TRY(const pid_t id, spawn(command, streams, group.id()));

  std::unique_ptr<ChildProcess> child(new ChildProcess(std::move(group), id));
  fcntl(input.writer.number(), F_SETFL, O_NONBLOCK);
  child->input_pipe_ = std::move(input.writer);
  child->output_pipe_ = std::move(output.reader);
  child->error_pipe_ = std::move(errors.reader);
  return child;
}

ChildProcess::Read ChildProcess::read_line(std::string& line, Instant deadline,
                                           std::size_t max_bytes) {
  std::size_t end = 0;
  while ((end = output_.find('\n')) == std::string::npos) {
    const std::optional<Read> stop = read_more(deadline, max_bytes);
    if (stop == Read::kEnded && !output_.empty()) {
      output_ += '\n';
    } else if (stop) {
      return *stop;
    }
  }
  if (end > max_bytes) return Read::kTooLong;
  line = output_.substr(0, end);
  output_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return Read::kDone;
}

ChildProcess::Read ChildProcess::read_all(std::string& text, Instant deadline,
                                          std::size_t max_bytes) {
  std::optional<Read> stop;
  while (!stop) stop = read_more(deadline, max_bytes);
  text = std::exchange(output_, {});
  text.resize(std::min(text.size(), max_bytes));
  return stop == Read::kEnded ? Read::kDone : *stop;
}

Ending ChildProcess::finish(Instant deadline) {
  input_pipe_ = {};
  for (Duration pause = kFirstExitCheck; !reap(WNOHANG) && Clock::now() < deadline;
       pause = std::min(2 * pause, kExitCheckInterval)) {
    exchange(std::min(pause, deadline - Clock::now()));
    output_.clear();
  }
  if (!ending_) {
    kill(id_, SIGKILL);
    reap(0);
    if (ending_->kind == Ending::Kind::kSignalled && ending_->code == SIGKILL) {
      ending_->kind = Ending::Kind::kKilled;
    }
  }
  group_.kill();
  exchange(Duration::zero());  // its last words
  return *ending_;
}

/// Waits for more output. Gives the reason if there is no point in waiting again.
std::optional<ChildProcess::Read> ChildProcess::read_more(Instant deadline, std::size_t max_bytes) {
  if (output_.size() > max_bytes) return Read::kTooLong;
  if (!output_pipe_.is_open()) return Read::kEnded;
  const Duration left = deadline - Clock::now();
  if (left <= Duration::zero()) return Read::kTimedOut;
  if (!exchange(std::min(left, kExitCheckInterval)) && reap(WNOHANG)) group_.kill();
  return std::nullopt;
}

/// Moves what can be moved through the three pipes. False if nothing could within `patience`.
bool ChildProcess::exchange(Duration patience) {
  if (input_ends_ && unsent_.empty()) input_pipe_ = {};
  std::array<pollfd, 3> pipes{{{unsent_.empty() ? -1 : input_pipe_.number(), POLLOUT},
                               {output_pipe_.number(), POLLIN},
                               {error_pipe_.number(), POLLIN}}};
  const timespec timeout = to_timespec(std::max(patience, Duration::zero()));
  if (ppoll(pipes.data(), pipes.size(), &timeout, nullptr) <= 0) return false;
  if (pipes[0].revents != 0) write_input();
  if (pipes[1].revents != 0) read_pipe(output_pipe_, output_);
  if (pipes[2].revents != 0) read_errors();
  return true;
}

void ChildProcess::write_input() {
  const ssize_t count = write_without_sigpipe(input_pipe_, unsent_);
  if (count >= 0) {
    unsent_.erase(0, count);
  } else if (errno != EAGAIN && errno != EINTR) {
    input_pipe_ = {};
    unsent_.clear();
  }
}

void ChildProcess::read_errors() {
  read_pipe(error_pipe_, errors_);
  if (errors_.size() > kKeptErrorBytes) errors_.erase(0, errors_.size() - kKeptErrorBytes);
}

/// Whether it has ended, in which case `ending_` says how.
bool ChildProcess::reap(int options) {
  if (ending_) return true;
  int status = 0;
  rusage usage{};
  pid_t found = 0;
  while ((found = wait4(id_, &status, options, &usage)) < 0 && errno == EINTR) continue;
  if (found == 0) return false;
  const bool exited = WIFEXITED(status);
  ending_ = Ending{exited ? Ending::Kind::kExited : Ending::Kind::kSignalled,
                   exited ? WEXITSTATUS(status) : WTERMSIG(status),
                   to_duration(usage.ru_utime) + to_duration(usage.ru_stime)};
  return true;
}

}  // namespace plyground::cli
