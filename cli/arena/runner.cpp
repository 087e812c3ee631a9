#include "cli/arena/runner.h"

#include <mutex>
#include <thread>

#include "cli/arena/progress_bar.h"
#include "cli/arena/results_format.h"
#include "cli/arena/tally.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::cli::arena {
namespace {

std::vector<int> missing_games(const Results& results, Shard shard) {
  std::vector<int> numbers;
  for (int number = 0; number < 2 * results.planned_pairs; ++number) {
    if (shard.holds(number / 2) && !results.games.contains(number)) numbers.push_back(number);
  }
  return numbers;
}

/// What the threads of a run share.
class Run {
 public:
  Run(const Tournament& tournament, const RunOptions& options, Results& results)
      : tournament_(tournament),
        options_(options),
        results_(results),
        queue_(missing_games(results, options.shard)),
        bar_(static_cast<int>(queue_.size())),
        tally_(options.test) {
    stop_if_decided();
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (next_ < queue_.size() && !stop_.stop_requested()) {
      const int number = queue_[next_++];
      lock.unlock();
      const Result<Game> game = tournament_.play(number, stop_.get_token());
      lock.lock();
      if (stop_.stop_requested()) return;
      outcome_ = keep(game);
      if (!outcome_) stop_.request_stop();
    }
  }

  const Result<void>& outcome() const { return outcome_; }

 private:
  Result<void> keep(const Result<Game>& played) {
    PLY_TRY(const Game game, played);
    if (options_.file != nullptr) PLY_CHECK(options_.file->append(game_line(game)));
    results_.games.emplace(game.number, game);
    bar_.add(game);
    stop_if_decided();
    return {};
  }

  /// The test takes pairs in order, not as they end, so that the number of jobs cannot sway it.
  void stop_if_decided() {
    while (options_.test && results_.has_pair(tally_.games() / 2) && !stop_.stop_requested()) {
      tally_.add(results_, tally_.games() / 2);
      if (tally_.is_decided()) stop_.request_stop();
    }
  }

  const Tournament& tournament_;
  const RunOptions& options_;
  Results& results_;
  std::mutex mutex_;
  std::stop_source stop_;
  std::vector<int> queue_;
  std::size_t next_ = 0;
  ProgressBar bar_;
  Tally tally_;
  Result<void> outcome_;
};

}  // namespace

Result<Shard> read_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::int64_t index = parse_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t count = parse_integer(text.substr(slash + 1)).value_or(0);
  if (slash == std::string_view::npos || index < 1 || index > count || count > kMaxPairs) {
    return fail({"arena:bad_shard", excerpt(text)});
  }
  return Shard{static_cast<int>(index), static_cast<int>(count)};
}

Result<void> run_games(const Tournament& tournament, const RunOptions& options, Results& results) {
  Run run(tournament, options, results);
  std::vector<std::jthread> threads(options.jobs);
  for (std::jthread& thread : threads) thread = std::jthread([&run] { run.work(); });
  for (std::jthread& thread : threads) thread.join();
  return run.outcome();
}

}  // namespace plyground::cli::arena
