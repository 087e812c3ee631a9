#include <algorithm>

#include "cli/arena/report.h"
#include "cli/arena/session.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/players/player.h"
#include "cli/process/interrupt.h"

namespace plyground::cli {
namespace {

using namespace arena;

constexpr int kDefaultSeeds = 10;

struct ArenaArguments : ArenaSession {
  std::vector<std::string> bots;
  std::optional<int> seeds;
  std::vector<double> test_elos;
  bool standings = false;
  bool links = false;
  bool json = false;
};

Result<std::optional<SequentialTest>> read_test(const std::vector<double>& elos) {
  if (elos.empty()) return std::nullopt;
  if (elos.size() == 2 && elos[0] < elos[1]) return SequentialTest{elos[0], elos[1]};
  return fail("arena:bad_test");
}

Result<void> print_report(const ArenaArguments& options, const Results& results,
                          const League& league) {
  PLY_CHECK(check_all_answered(results, league));
  if (options.links && !options.json) print(games_text(results, league) + '\n');
  if (options.standings || league.pairings().size() > 1) {
    print(options.json ? report_json(results, league) : report_text(results, league));
  } else {
    const Tally& tally = league.pairings().front();
    print(options.json ? report_json(results, tally) : report_text(results, tally));
  }
  return flush_output();
}

Result<void> check_one_test(const ArenaArguments& options, const Results& results) {
  if (results.tests_differ && options.test_elos.empty()) return fail("arena:tests_differ");
  return {};
}

Result<Exit> merge_results(const ArenaArguments& options,
                           const std::optional<SequentialTest>& test) {
  Results results;
  for (const std::string& path : options.merge) PLY_CHECK(load_results(path, results));
  if (results.conditions.tuning) return fail("tune:is_tuning");
  const auto check = [&] { return check_one_test(options, results); };
  PLY_CHECK(check());
  if (!options.out.empty() && !results.games.empty())
    PLY_CHECK(merge_into_file(options.out, results, check));
  const League league(results, test ? test : results.test);
  if (league.pairs() == 0) return fail("arena:no_pairs");

  PLY_CHECK(print_report(options, results, league));
  const int missing = results.planned_pairs - league.pairs();
  if (missing > 0 && !league.pairings().front().is_finished())
    print_note({"arena:missing_pairs", missing, results.planned_pairs});
  if (options.merge.size() > 1 &&
      std::ranges::any_of(results.conditions.fingerprints, is_command_only)) {
    print_note("arena:assumed_same_program");
  }
  return Exit::kDone;
}

/// Settles how many pairs to play, and the test. `results` comes with the plan of a resumed file.
Result<void> plan_pairs(const ArenaArguments& options, const std::optional<SequentialTest>& test,
                        Results& results) {
  const int per_seed = results.conditions.pairs_per_seed();
  const int seeds =
      options.seeds.value_or(test ? std::max(1, kDefaultTestPairs / per_seed) : kDefaultSeeds);
  if (seeds > kMaxPairs / per_seed) return fail({"arena:too_many_pairs", kMaxPairs});
  if (!options.seeds && !test && results.planned_pairs > 0) return {};
  results.planned_pairs = std::max(seeds * per_seed, options.seeds ? 0 : results.planned_pairs);
  results.test = test;
  return {};
}

Result<void> report_on_run(const ArenaArguments& options, const Results& results,
                           bool was_interrupted) {
  const League league(results, results.test);
  if (league.pairs() == 0) {
    print_note("arena:no_pairs");  // a shard beyond the last pair has done its part
    return {};
  }
  PLY_CHECK(print_report(options, results, league));
  if (was_interrupted) print_note({"arena:interrupted", league.pairs(), results.planned_pairs});
  const auto beyond =
      std::distance(results.games.lower_bound(2 * results.planned_pairs), results.games.end());
  if (beyond > 0) print_note({"arena:beyond_seeds", beyond, options.out});
  if (!options.links && !options.json && options.out.empty()) print_note("arena:how_to_see_links");
  return {};
}

Result<Exit> play_games(ArenaArguments options, const std::optional<SequentialTest>& test) {
  std::vector<std::string>& bots = options.conditions.bots;
  bots = options.bots.empty() ? reclaim_bots(options, 2, kMaxBots) : options.bots;
  if (bots.size() < 2) return fail("arena:needs_bots");
  if (std::ssize(bots) > kMaxBots) return fail({"arena:too_many_bots", kMaxBots});
  PLY_TRY(const Shard shard, read_shard(options.shard));
  PLY_TRY(const ArenaSetup setup, load_arena(options.conditions, options.fields));

  Results results{setup.conditions};
  std::optional<ResultsFile> file;
  if (!options.out.empty()) {
    PLY_TRY(file, ResultsFile::open(options.out, options.resume, results));
  }
  if (!options.seeds && shard.count == 1) PLY_CHECK(check_one_test(options, results));
  PLY_CHECK(plan_pairs(options, test, results));
  if (shard.count > 1) results.test.reset();
  if (!results.games.empty()) print_status({"arena:resuming", results.games.size(), options.out});

  Tournament tournament(std::move(results), setup.fields, shard);
  PLY_TRY(const std::optional<int> signal, play_scheduled(tournament, setup, options, file));
  PLY_CHECK(report_on_run(options, tournament.results(), signal.has_value()));
  if (signal) end_by_signal(*signal);
  return Exit::kDone;
}

Result<Exit> run_arena(const ArenaArguments& options) {
  PLY_TRY(const std::optional<SequentialTest> test, read_test(options.test_elos));
  return options.merge.empty() ? play_games(options, test) : merge_results(options, test);
}

}  // namespace

void add_territory_arena(CLI::App& territory) {
  CLI::App& command = *territory.add_subcommand("arena", "Find out which bot is the strongest");
  const auto options = std::make_shared<ArenaArguments>();
  command.add_option("BOT", options->bots, std::string("Two or more: A, B and so on. ") + kBotHelp);
  command
      .add_option("--seeds", options->seeds,
                  "Pairs of games on each field (default: 10, or as resumed)")
      ->check(CLI::Range(1, kMaxPairs));
  add_session_options(command, *options);
  command.get_option("--merge")->excludes("BOT", "--seeds");
  command
      .add_option("--sprt", options->test_elos,
                  "Stop once A's lead over B is shown to be one of these")
      ->type_name("ELO0,ELO1")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::Range(-kMaxElo * 1.0, kMaxElo * 1.0).description(""))
      ->excludes("--shard");
  command.add_flag("--standings", options->standings, "Print the tables for two bots too");
  command.add_flag("--links", options->links, "List every game with its link");
  command.add_flag("--json", options->json, "Print the report and the games as JSON");
  add_examples(command,
               {"plyground territory arena \"python3 bot.py\" greedy --seeds 50",
                "plyground territory arena ./mine greedy raider casual --out league.jsonl",
                "plyground territory arena ./new ./old --field fields/ --sprt 0,30 --out run.jsonl",
                "plyground territory arena ./new ./old --seeds 500 --shard 3/8 --out part-3.jsonl",
                "plyground territory arena --merge part-*.jsonl"});
  on_run(command, [options] { return run_arena(*options); });
}

}  // namespace plyground::cli
