// A stress test of a solution of Speed or Invisible: search for a failure, shrink it, and diagnose
// it. docs/stress.md describes the method.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/stress/counterexample.h"
#include "plyground/stress/run.h"
#include "plyground/stress/trace/trace_check.h"
#include "plyground/text/result.h"

namespace plyground::stress {

enum class Game : std::uint8_t { kSpeed, kInvisible };

constexpr std::string_view id(Game game) { return game == Game::kSpeed ? "speed" : "invisible"; }

struct Settings {
  Game game = Game::kSpeed;
  std::uint64_t seed = 1;
  int cases = game == Game::kSpeed ? 50'000 : 500;  // at least 1
  Duration timeout = std::chrono::seconds(10);      // for one run of the program
  Duration phase_time = std::chrono::seconds(60);  // for the search, and again for each later phase
  std::optional<Source> source;                    // none for a command that the host knows
  /// Inputs to try first. Any that the judge would not give is left out.
  std::vector<std::string> earlier_failures;
  /// The one input to run, in place of a search. It must pass `check_input`.
  std::optional<std::string> only_input;
};

/// Fails, with the place, unless the text is an input of the game that a program can be run on.
Result<void> check_input(Game game, std::string_view text);

enum class Phase : std::uint8_t {
  kSearching,
  kChecking,
  kShrinking,
  kDiagnosing,
  kLocating,
  kFixing
};

/// A lasting name, such as "shrinking".
std::string_view id(Phase phase);

struct Progress {
  Phase phase = Phase::kSearching;
  int passed = 0;  // cases of the search
  int cards = 0;   // in the smallest failure so far
};

/// A run that was right, and was timed.
struct TimedRun {
  int cases = 0;
  int cards = 0;  // in them all
  std::string expected;
  RunResult run;
};

/// With neither a counterexample nor an obstacle, the program passed, if only on the cases that
/// there was time for.
struct Outcome {
  std::optional<Counterexample> counterexample;
  /// Why the program could not be judged, on some cases or on any: an inconclusive run.
  std::optional<Judgement> obstacle;
  std::optional<TimedRun> largest;  // for a pass: the largest case, or the only input
  std::optional<TraceCheck> trace;  // of the steps printed on the counterexample or the only input
  int earlier_passed = 0;           // of the earlier failures
  std::vector<Message> remarks;     // on the test, whatever came of it
};

/// Never blocks, prints or reads a clock: until it is `done`, carry out its `request` and `resume`
/// it. The same settings and results give the same requests. It may be destroyed at any point.
class StressTest {
 public:
  explicit StressTest(const Settings& settings);
  StressTest(StressTest&&) noexcept;
  StressTest& operator=(StressTest&&) noexcept;
  ~StressTest();

  bool done() const;
  const Settings& settings() const;
  const Progress& progress() const;

  /// Until it is done. `elapsed` is the time since the test was made, and counts for `phase_time`,
  /// but for what went on building.
  const RunRequest& request() const;
  void resume(RunResult result, Duration elapsed);

  /// A counterexample is here as soon as it is shrunk, and gains its diagnosis until the end.
  const Outcome& outcome() const;
  const std::optional<Counterexample>& counterexample() const { return outcome().counterexample; }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A judge's input with its right output.
struct SuiteCase {
  std::string name;
  std::string input;
  std::string output;
};

using Suite = std::vector<SuiteCase>;

/// Cases on which each catalogued misreading fails, named after it; then the rare and the extreme.
Suite make_suite(Game game, std::uint64_t seed);

}  // namespace plyground::stress
