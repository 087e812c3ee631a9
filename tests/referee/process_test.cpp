#include <csignal>

#include <gtest/gtest.h>

#include "cli/process/run.h"
#include "cli/process/words.h"

namespace plyground::cli {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

Words shell(const char* script) { return {"sh", "-c", script}; }

Run run_script(const char* script, std::string_view input = "", RunLimits limits = {.time = 60s}) {
  return run_process(shell(script), input, limits).value();
}

TEST(Process, PassesMoreThanAPipeHoldsInBothDirections) {
  const std::string text(900'000, 'x');
  const cli::Run run = run_script("cat", text);
  EXPECT_TRUE(run.ending.succeeded());
  EXPECT_EQ(run.output, text);
}

TEST(Process, SurvivesAProgramThatReadsNothing) {
  const cli::Run run = run_script("echo oops >&2; exit 3", std::string(900'000, 'x'));
  EXPECT_EQ(describe(run.ending), Message("process:exited", 3));
  EXPECT_EQ(run.errors, "oops\n");
}

TEST(Process, TellsACrashFromATimeout) {
  const cli::Run crashed = run_script("kill -s USR1 $$");
  EXPECT_EQ(crashed.ending.kind, Ending::Kind::kSignalled);
  EXPECT_EQ(crashed.ending.code, SIGUSR1);
  EXPECT_FALSE(crashed.timed_out);
  EXPECT_TRUE(run_script("sleep 600", "", {.time = 20ms}).timed_out);
  EXPECT_TRUE(run_script("exec >&- 2>&-; sleep 600", "", {.time = 20ms}).timed_out);
}

TEST(Process, CapsEndlessOutput) {
  const cli::Run run = run_script("yes", "", {.time = 60s, .output_bytes = 1000});
  EXPECT_TRUE(run.too_much_output);
  EXPECT_FALSE(run.timed_out);
  EXPECT_EQ(run.output.size(), 1000U);
}

TEST(Process, KeepsTheEndOfLongErrors) {
  const cli::Run run = run_script("yes | head -c 200000 >&2; echo last >&2");
  EXPECT_EQ(run.errors.size(), 16U << 10);
  EXPECT_TRUE(run.errors.ends_with("last\n"));
}

TEST(Process, DoesNotWaitForADescendantThatHoldsItsOutput) {
  const cli::Run run = run_script("sleep 600 & echo done");
  EXPECT_TRUE(run.ending.succeeded());
  EXPECT_EQ(run.output, "done\n");
}

TEST(Process, NamesAProgramThatIsMissing) {
  const Result<cli::Run> run = run_process(Words{"./no-such-program"}, "", {});
  ASSERT_FALSE(run);
  EXPECT_EQ(run.error().cause.kind, "process:cannot_start");
}

TEST(Process, ReadsLinesHoweverTheyEnd) {
  const auto child = ChildProcess::start(shell(R"(printf 'a\r\nb\nc')")).value();
  std::string line;
  for (const char* expected : {"a", "b", "c"}) {
    ASSERT_EQ(child->read_line(line, Clock::now() + 60s, 10), ChildProcess::Read::kDone);
    EXPECT_EQ(line, expected);
  }
  EXPECT_EQ(child->read_line(line, Clock::now() + 60s, 10), ChildProcess::Read::kEnded);
}

TEST(Words, SplitAsInAShellButExpandNothing) {
  EXPECT_EQ(split_words(R"( python3  'my bot.py' a\ b "c \"d\"" '' $HOME *)").value(),
            (Words{"python3", "my bot.py", "a b", "c \"d\"", "", "$HOME", "*"}));
  EXPECT_EQ(split_words("a 'b").error().cause.kind, "process:open_quote");
  EXPECT_EQ(split_words(" ").error().cause.kind, "process:no_command");
}

}  // namespace
}  // namespace plyground::cli
