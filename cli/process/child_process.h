#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "cli/clock.h"
#include "cli/process/spawn.h"

namespace plyground::cli {

/// How a process ended.
struct ExitStatus {
  enum class Kind {
    kExited,     // `code` is its exit status
    kSignalled,  // `code` is the signal
    kKilled,     // by us, as it was still running
  };
  Kind kind = Kind::kExited;
  int code = 0;
  Duration cpu_time{};  // user and system, with that of the children that it waited for

  bool succeeded() const { return kind == Kind::kExited && code == 0; }
};

/// A phrase such as "exit status 3" or "signal 11 (Segmentation fault)".
Message describe(const ExitStatus& status);

/// How much of a program's standard error is kept. More than that does not stop it.
struct KeptErrors {
  std::size_t bytes = 16 << 10;
  bool from_start = false;
};

/// Somebody else's program, on pipes. Whatever it does, no call blocks beyond its deadline, memory
/// stays bounded, and neither it nor its descendants outlive this value. For one thread at a time.
class ChildProcess {
 public:
  enum class Read { kDone, kEnded, kTimedOut, kTooLong };

  /// `command` is a program, found on PATH, and its arguments. No shell reads it.
  static Result<std::unique_ptr<ChildProcess>> start(std::span<const std::string> command,
                                                     std::span<const std::string> variables = {},
                                                     KeptErrors kept_errors = {});
  ~ChildProcess() { finish(Instant{}); }

  /// Queues text for its standard input. The reading calls deliver it.
  void send(std::string_view text) { unsent_ += text; }
  /// Closes its standard input once all that was queued has been delivered.
  void end_input() { input_ends_ = true; }

  /// The next line of its output, without the line break; kEnded if there will be no more.
  Read read_line(std::string& line, Instant deadline, std::size_t max_bytes);
  /// All the rest of its output, or as much as came before a limit was reached.
  Read read_all(std::string& text, Instant deadline, std::size_t max_bytes);

  /// Reads on until it is no longer running, as when it waits for input, or until the deadline.
  /// Where the system has no /proc to tell that, it reads only what has come.
  void read_until_idle(Instant deadline);

  /// Closes its input, lets it exit until the deadline, then kills whatever is left of it.
  ExitStatus finish(Instant deadline);

  /// What it has written to standard error since the last call: at most the final bytes that are
  /// kept.
  std::string take_errors();

  /// Its resident memory, or 0 where the system has no /proc to tell it.
  std::size_t memory_bytes() const;

 private:
  ChildProcess(ProcessGroup group, pid_t id) : group_(std::move(group)), id_(id) {}

  bool exchange(Duration timeout);
  void write_input();
  void read_errors();
  void trim_errors();
  bool is_running() const;
  bool reap(int options);
  std::optional<Read> read_more(Instant deadline, std::size_t max_bytes);

  ProcessGroup group_;
  pid_t id_;
  Descriptor input_pipe_;
  /// Held so that no write can raise SIGPIPE, which POSIX cannot turn off for one pipe.
  Descriptor input_reader_;
  Descriptor output_pipe_;
  Descriptor error_pipe_;
  std::string unsent_;
  bool input_ends_ = false;
  std::string output_;
  std::string errors_;
  KeptErrors kept_errors_;
  std::optional<ExitStatus> status_;
};

struct RunLimits {
  Duration time = std::chrono::seconds(10);
  std::size_t output_bytes = 1 << 20;
  KeptErrors errors;
  std::optional<std::size_t> memory_bytes;
};

/// What came of running a program to its end.
struct ProcessResult {
  bool timed_out = false;
  bool too_much_output = false;
  bool too_much_memory = false;
  ExitStatus status;
  std::string output;
  std::string errors;
};

/// Gives a program `input` and collects what it prints. Fails only if it cannot be started.
/// Safe to call from several threads at once.
Result<ProcessResult> run_process(std::span<const std::string> command, std::string_view input,
                                  const RunLimits& limits,
                                  std::span<const std::string> variables = {});

/// Lets every program started from now on use this much stack, as far as the hard limit allows.
/// Returns how much of it they get.
int raise_stack_limit(int mebibytes);

}  // namespace plyground::cli
