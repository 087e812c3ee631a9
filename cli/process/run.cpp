#include "cli/process/run.h"

namespace plyground::cli {

Result<Run> run_process(std::span<const std::string> command, std::string_view input,
                        const RunLimits& limits) {
  PLY_TRY(const auto child, ChildProcess::start(command));
  const Instant deadline = Clock::now() + limits.time;
  child->send(input);
  child->end_input();

  Run run;
  const ChildProcess::Read read = child->read_all(run.output, deadline, limits.output_bytes);
  run.too_much_output = read == ChildProcess::Read::kTooLong;
  run.ending = child->finish(run.too_much_output ? Instant{} : deadline);
  run.timed_out = !run.too_much_output && run.ending.kind == Ending::Kind::kKilled;
  run.errors = child->take_errors();
  return run;
}

}  // namespace plyground::cli
