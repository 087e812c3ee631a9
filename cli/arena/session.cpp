#include "cli/arena/session.h"

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <thread>

#include "cli/output.h"
#include "cli/players/player.h"
#include "cli/process/interrupt.h"
#include "cli/territory/field_files.h"
#include "cli/territory/options.h"
#include "plyground/territory/formats/record.h"

namespace plyground::cli {
namespace {

using namespace arena;

constexpr int kMaxJobs = 256;

std::unexpected<Error> refuse_dead_bot(const DeadBot& dead, const Conditions& conditions) {
  std::string errors = dead.first_turn.errors;
  std::erase(errors, '\r');
  std::ranges::replace(errors, '\t', ' ');
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);)
    print_status({"arena:bot", bot_letter(dead.bot), line});
  return fail(
      {"arena:dead_bot", bot_letter(dead.bot), conditions.bots[dead.bot], *dead.first_turn.fault});
}

void add_game_options(CLI::App& command, ArenaSession& session) {
  using namespace territory;
  Conditions& conditions = session.conditions;
  CLI::Option* field =
      command
          .add_option("--field", session.fields,
                      "Fields, or folders of them; without any, each seed makes one")
          ->type_name("PATH...");
  command.add_option("--seed", conditions.first_seed, "The first seed (default: 1)")
      ->check(CLI::Range(0, kMaxSeed));
  command.add_option("--size", conditions.size, "The side of the fields that seeds make")
      ->check(CLI::Range(kMinSide, kMaxSide))
      ->excludes(field);
  command.add_option("--masons", conditions.masons, "Masons a team on those fields")
      ->check(CLI::Range(1, kMaxMasons))
      ->excludes(field);
  command.add_option("--turns", conditions.turns, "Turns a game (default: by the field's size)")
      ->check(CLI::Range(1, kMaxTurns));
  add_bonus_option(command, conditions.bonus);
  command
      .add_option("--time", conditions.time_ms, "Milliseconds a turn for a program (default: 3000)")
      ->check(CLI::Range(1, kMaxTurnSeconds * 1000));
  command.add_option("-j,--jobs", session.jobs, "Games at once (default: one a core)")
      ->check(CLI::Range(1, kMaxJobs));
  add_base_option(command, session.base);
}

}  // namespace

void add_session_options(CLI::App& command, ArenaSession& session) {
  add_game_options(command, session);
  CLI::Option* out = command.add_option("-o,--out", session.out, "Write each game as a JSON line")
                         ->type_name("FILE");
  command.add_flag("--resume", session.resume, "Play only the games that --out lacks")->needs(out);
  CLI::Option* shard = command.add_option("--shard", session.shard, "Play part I of N")
                           ->type_name("I/N")
                           ->needs(out);
  command.add_option("--merge", session.merge, "Report on result files, and play nothing")
      ->type_name("FILE...")
      ->excludes("--field", "--seed", "--size", "--masons", "--turns", "--bonus", "--time")
      ->excludes(shard);
}

std::vector<std::string> reclaim_bots(ArenaSession& session, int least, int most) {
  std::vector<std::string>& words = session.fields;
  if (std::ssize(words) <= least) return {};
  std::error_code missing;
  auto first = words.end() - least;
  while (first - words.begin() > 1 && words.end() - first < most && find_player(first[-1]) &&
         !std::filesystem::is_directory(first[-1], missing) && !load_field(first[-1])) {
    --first;
  }
  std::vector<std::string> bots(first, words.end());
  words.erase(first, words.end());
  return bots;
}

Result<std::optional<int>> play_scheduled(Tournament& tournament, const ArenaSetup& setup,
                                          const ArenaSession& session,
                                          std::optional<ResultsFile>& file) {
  const int jobs =
      session.jobs.value_or(std::clamp<int>(std::thread::hardware_concurrency(), 1, kMaxJobs));
  Result<void> outcome;
  const std::optional<int> signal = run_until_interrupted([&](const std::stop_token& stop) {
    outcome = run_tournament(tournament, setup,
                             {jobs, link_address(session.base), file ? &*file : nullptr, stop});
  });
  PLY_CHECK(outcome);
  if (const auto dead = tournament.dead_bot()) return refuse_dead_bot(*dead, setup.conditions);
  return signal;
}

Result<void> check_all_answered(const Results& results, const League& league) {
  for (int bot = 0; bot < std::ssize(results.conditions.bots); ++bot) {
    const Totals& totals = league.totals(bot);
    if (totals.faults == 0 || totals.faults < totals.turns) continue;
    return fail({"arena:dead_bot", bot_letter(bot), results.conditions.bots[bot],
                 results.games.at(*totals.first_faulty_game).performance_of(bot).first_fault});
  }
  return {};
}

Result<void> merge_into_file(const std::string& path, Results& results,
                             const std::function<Result<void>()>& check) {
  Results held;
  PLY_TRY(ResultsFile file, ResultsFile::open(path, /*resume=*/true, held));
  if (held.planned_pairs > 0) PLY_CHECK(load_results(path, results));
  PLY_CHECK(check());
  Results lacking = results;
  std::erase_if(lacking.games, [&](const auto& game) { return held.games.contains(game.first); });
  if (!lacking.games.empty()) PLY_CHECK(file.append(write_results(lacking)));
  return file.sync();
}

}  // namespace plyground::cli
