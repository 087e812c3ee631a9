#include "cli/arena/runner.h"

#include <filesystem>
#include <mutex>
#include <thread>

#include "cli/arena/report.h"
#include "cli/output.h"
#include "cli/players/player.h"
#include "cli/territory/field_files.h"
#include "plyground/api/arena.h"
#include "plyground/territory/validate.h"
#include "plyground/text/json_reader.h"

namespace plyground::cli {
namespace {

using namespace arena;
namespace fs = std::filesystem;

constexpr std::chrono::milliseconds kLeeway(200);

/// A folder's CSV files in order, or else the path itself.
Result<std::vector<std::string>> field_files(const std::string& path) {
  if (std::error_code missing; !fs::is_directory(path, missing)) return std::vector{path};
  std::vector<std::string> files = csv_files_in(path);
  if (files.empty()) return fail({"arena:no_fields", path});
  return files;
}

Result<void> add_field(const std::string& path, ArenaSetup& setup) {
  // The results' heading lists them all, and must be read again.
  if (std::ssize(setup.fields) == kMaxJsonItems) {
    return fail({"arena:too_many_fields", kMaxJsonItems});
  }
  PLY_TRY(const territory::Record record, load_field(path));
  const territory::Match& match = record.match;
  territory::Settings given{.bonus = setup.conditions.bonus};
  if (setup.conditions.turns != 0) given.turns = setup.conditions.turns;
  for (const Message& note : contest_notes(match)) print_note({"file:located", path, note});
  for (const Message& note : notes_on_assumed(path, record, given)) print_note(note);
  setup.fields.push_back({fs::path(path).stem().string(), match});
  setup.conditions.fields.push_back(api::identify_field(setup.fields.back()));
  return {};
}

/// What the threads of a run share.
class TournamentRunner {
 public:
  TournamentRunner(Tournament& tournament, const ArenaSetup& setup, const RunnerOptions& options)
      : tournament_(tournament),
        setup_(setup),
        options_(options),
        bar_(tournament.scheduled_games(), setup.bots.size() == 2),
        heading_(heading_line(tournament.results())) {}

  void work() {
    std::unique_lock lock(mutex_);
    while (const std::optional<int> number = tournament_.next_game()) {
      lock.unlock();
      Result<GameResult> game = play(tournament_.set_up(*number));
      lock.lock();
      if (tournament_.has_stopped()) return;
      if (game) {
        tournament_.add_game(*std::move(game));
      } else {
        outcome_ = std::unexpected(game.error());
      }
      catch_up();
    }
  }

  Result<void> stop() {
    const std::scoped_lock lock(mutex_);
    tournament_.stop();
    catch_up();
    return outcome_;
  }

 private:
  /// Once the tournament has stopped, the result means nothing.
  Result<GameResult> play(ScheduledGame game) {
    std::array<std::unique_ptr<Player>, 2> players;
    for (const territory::Team team : territory::kTeams) {
      PLY_TRY(players[team], make_player(setup_.bots[game.bot_of_team[team]], Timing::kLenient));
    }
    while (!game.match.is_over() && !stop_.stop_requested()) {
      const BotRequest& request = game.match.request();
      const Instant asked = Clock::now();
      TurnResult result = players[game.match.mover()]->think(request, {kLeeway, stop_.get_token()});
      result.timed_out = result.fault && Clock::now() - asked >= request.time;
      add_turn(game, result);
      game.match.submit(result);
    }

    GameResult result;
    if (game.match.is_over()) result = api::linked_result(game, options_.link_base, say);
    for (const territory::Team team : territory::kTeams) {
      result.bots[game.seat_of(team)].cpu_us =
          players[team]->finish() / std::chrono::microseconds(1);
    }
    for (const Fingerprint& each : setup_.fingerprints) PLY_CHECK(each.check_program_unchanged());
    return result;
  }

  void add_turn(const ScheduledGame& game, const TurnResult& result) {
    const std::scoped_lock lock(mutex_);
    tournament_.add_turn(game.number, game.bot_to_move(), result);
    catch_up();
  }

  /// Stores the new games, and ends the turns under way if the tournament has stopped.
  void catch_up() {
    for (const GameResult& game : tournament_.take_new_games()) {
      if (options_.file != nullptr && outcome_) {
        outcome_ = options_.file->append(std::exchange(heading_, {}) + game_line(game));
      }
      if (outcome_) bar_.add(game);
    }
    if (!outcome_) tournament_.stop();
    if (tournament_.has_stopped()) stop_.request_stop();
  }

  Tournament& tournament_;
  const ArenaSetup& setup_;
  const RunnerOptions& options_;
  std::mutex mutex_;
  std::stop_source stop_;
  ProgressBar bar_;
  std::string heading_;  // until it goes into the file with the first game
  Result<void> outcome_;
};

}  // namespace

Result<ArenaSetup> load_arena(Conditions conditions, const std::vector<std::string>& paths) {
  ArenaSetup setup{std::move(conditions)};
  setup.conditions.fingerprints.clear();
  for (std::string& bot : setup.conditions.bots) {
    PLY_TRY(setup.bots.emplace_back(), find_player(bot));
    PLY_TRY(setup.fingerprints.emplace_back(), Fingerprint::take(setup.bots.back()));
    bot = setup.bots.back().name();
    setup.conditions.fingerprints.push_back(setup.fingerprints.back().text());
  }
  for (const std::string& path : paths) {
    PLY_TRY(const std::vector<std::string> files, field_files(path));
    for (const std::string& file : files) PLY_CHECK(add_field(file, setup));
  }
  return setup;
}

Result<void> run_tournament(Tournament& tournament, const ArenaSetup& setup,
                            const RunnerOptions& options) {
  TournamentRunner runner(tournament, setup, options);
  const std::stop_callback on_stop(options.stop, [&runner] { std::ignore = runner.stop(); });
  std::vector<std::jthread> threads(options.jobs);
  for (std::jthread& thread : threads) thread = std::jthread([&runner] { runner.work(); });
  for (std::jthread& thread : threads) thread.join();
  return runner.stop();
}

}  // namespace plyground::cli
