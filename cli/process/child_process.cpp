#include "cli/process/child_process.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace plyground::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kPipeBytes = 64 << 10;
/// A descendant may hold the pipes open, so an exit has to be looked for as well as listened for.
constexpr Duration kExitCheckInterval = 50ms;
constexpr Duration kFirstExitCheck = 100us;
constexpr Duration kMemoryCheckInterval = 100ms;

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

Duration to_duration(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

Message describe(const ExitStatus& status) {
  if (status.kind == ExitStatus::Kind::kExited) return {"process:exited", status.code};
  if (status.kind == ExitStatus::Kind::kKilled) return "process:killed";
  return {"process:signalled", status.code, strsignal(status.code)};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::span<const std::string> command,
                                                          std::span<const std::string> variables,
                                                          KeptErrors kept_errors) {
  if (command.empty()) return fail("process:no_command");
  PLY_TRY(ProcessGroup group, ProcessGroup::create());
  PLY_TRY(Pipe input, Pipe::create());
  PLY_TRY(Pipe output, Pipe::create());
  PLY_TRY(Pipe errors, Pipe::create());
  const Streams streams{input.reader.number(), output.writer.number(), errors.writer.number()};
  PLY_TRY(const pid_t id, spawn(command, streams, group.id(), variables));

  std::unique_ptr<ChildProcess> child(new ChildProcess(std::move(group), id));
  fcntl(input.writer.number(), F_SETFL, O_NONBLOCK);
  child->input_pipe_ = std::move(input.writer);
  child->input_reader_ = std::move(input.reader);
  child->output_pipe_ = std::move(output.reader);
  child->error_pipe_ = std::move(errors.reader);
  child->kept_errors_ = kept_errors;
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

void ChildProcess::read_until_idle(Instant deadline) {
  while (is_running() && Clock::now() < deadline && output_.size() < kPipeBytes) {
    exchange(kFirstExitCheck);
  }
  exchange(Duration::zero());
}

ExitStatus ChildProcess::finish(Instant deadline) {
  input_pipe_ = {};
  for (Duration pause = kFirstExitCheck; !reap(WNOHANG) && Clock::now() < deadline;
       pause = std::min(2 * pause, kExitCheckInterval)) {
    exchange(std::min(pause, deadline - Clock::now()));
    output_.clear();
  }
  if (!status_) {
    kill(id_, SIGKILL);
    reap(0);
    if (status_->kind == ExitStatus::Kind::kSignalled && status_->code == SIGKILL) {
      status_->kind = ExitStatus::Kind::kKilled;
    }
  }
  group_.kill();
  exchange(Duration::zero());  // its last words
  return *status_;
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

/// Moves what can be moved through the three pipes. False if nothing could within `timeout`.
bool ChildProcess::exchange(Duration timeout) {
  if (input_ends_ && unsent_.empty()) input_pipe_ = {};
  std::array<pollfd, 3> pipes{{{unsent_.empty() ? -1 : input_pipe_.number(), POLLOUT},
                               {output_pipe_.number(), POLLIN},
                               {error_pipe_.number(), POLLIN}}};
  if (timeout < 1ms) std::this_thread::sleep_for(timeout);  // too short for poll to count
  if (poll(pipes.data(), pipes.size(), in_ms(std::max(timeout, Duration::zero())).count()) <= 0) {
    return false;
  }
  if (pipes[0].revents != 0) write_input();
  if (pipes[1].revents != 0) read_pipe(output_pipe_, output_);
  if (pipes[2].revents != 0) read_errors();
  return true;
}

void ChildProcess::write_input() {
  const ssize_t count = ::write(input_pipe_.number(), unsent_.data(), unsent_.size());
  if (count > 0) unsent_.erase(0, count);
}

void ChildProcess::read_errors() {
  read_pipe(error_pipe_, errors_);
  if (errors_.size() > 2 * kept_errors_.bytes) trim_errors();
}

void ChildProcess::trim_errors() {
  if (errors_.size() <= kept_errors_.bytes) return;
  errors_.erase(kept_errors_.from_start ? kept_errors_.bytes : 0,
                errors_.size() - kept_errors_.bytes);
}

std::string ChildProcess::take_errors() {
  trim_errors();
  return std::exchange(errors_, {});
}

std::size_t ChildProcess::memory_bytes() const {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

bool ChildProcess::is_running() const {
  std::string line;
  std::getline(std::ifstream("/proc/" + std::to_string(id_) + "/stat"), line);
  // The state follows the program's name, which is in brackets and may hold anything.
  return std::string_view(line).substr(line.rfind(')') + 1).starts_with(" R");
}

/// Whether it has ended, in which case `status_` says how.
bool ChildProcess::reap(int options) {
  if (status_) return true;
  int status = 0;
  rusage usage{};
  pid_t found = 0;
  while ((found = wait4(id_, &status, options, &usage)) < 0 && errno == EINTR) continue;
  if (found == 0) return false;
  const bool exited = WIFEXITED(status);
  status_ = ExitStatus{exited ? ExitStatus::Kind::kExited : ExitStatus::Kind::kSignalled,
                       exited ? WEXITSTATUS(status) : WTERMSIG(status),
                       to_duration(usage.ru_utime) + to_duration(usage.ru_stime)};
  return true;
}

Result<ProcessResult> run_process(std::span<const std::string> command, std::string_view input,
                                  const RunLimits& limits, std::span<const std::string> variables) {
  PLY_TRY(const auto child, ChildProcess::start(command, variables, limits.errors));
  const Instant deadline = Clock::now() + limits.time;
  child->send(input);
  child->end_input();

  ProcessResult run;
  using Read = ChildProcess::Read;
  Read read = Read::kTimedOut;
  while (read == Read::kTimedOut && !run.too_much_memory && Clock::now() < deadline) {
    std::string more;
    read = child->read_all(more, std::min(deadline, Clock::now() + kMemoryCheckInterval),
                           limits.output_bytes - run.output.size());
    run.output += more;
    run.too_much_memory = read == Read::kTimedOut && limits.memory_bytes &&
                          child->memory_bytes() > *limits.memory_bytes;
  }
  run.too_much_output = read == Read::kTooLong;
  const bool stopped = run.too_much_output || run.too_much_memory;
  run.status = child->finish(stopped ? Instant{} : deadline);
  run.timed_out = !stopped && run.status.kind == ExitStatus::Kind::kKilled;
  run.errors = child->take_errors();
  return run;
}

int raise_stack_limit(int mebibytes) {
  constexpr rlim_t kMebibyte = 1 << 20;
  const rlim_t wanted = mebibytes * kMebibyte;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  const rlimit raised{std::clamp(wanted, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
  if (setrlimit(RLIMIT_STACK, &raised) == 0) limit = raised;
  return static_cast<int>(std::min(wanted, limit.rlim_cur) / kMebibyte);
}

}  // namespace plyground::cli
