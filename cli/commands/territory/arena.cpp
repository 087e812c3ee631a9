#include <thread>

#include "cli/arena/report.h"
#include "cli/arena/results_format.h"
#include "cli/arena/runner.h"
#include "cli/command.h"
#include "cli/link_address.h"
#include "cli/output.h"
#include "plyground/territory/formats/record.h"

namespace plyground::cli {
namespace {

using namespace arena;

constexpr int kDefaultSeeds = 10;
constexpr int kDefaultTestPairs = 20'000;
constexpr int kDefaultTimeMs = 3000;
constexpr int kMaxJobs = 256;
constexpr int kMaxElo = 1000;

struct Options {
  Conditions conditions{.time_ms = kDefaultTimeMs};
  std::vector<std::string> fields;
  std::optional<int> seeds;
  std::optional<int> jobs;
  std::vector<double> test_elos;
  std::string shard = "1/1";
  std::string out;
  std::vector<std::string> merge;
  std::string base;
  bool resume = false;
  bool links = false;
  bool json = false;
};

Result<std::optional<SequentialTest>> read_test(const std::vector<double>& elos) {
  if (elos.empty()) return std::nullopt;
  if (elos.size() == 2 && elos[0] < elos[1]) return SequentialTest{elos[0], elos[1]};
  return fail("arena:bad_test");
}

Result<Results> merge(const Options& options) {
  Results results;
  for (const std::string& path : options.merge) PLY_CHECK(load_results(path, results));
  if (!options.out.empty() && !results.games.empty()) {
    // What the file already holds joins the rest, so that nothing is overwritten.
    if (access(options.out.c_str(), F_OK) == 0) PLY_CHECK(load_results(options.out, results));
    PLY_CHECK(write_file(options.out, write_results(results)));
  }
  return results;
}

/// --field takes every word up to the next option, and so the bots too if they follow it.
void reclaim_bots(Options& options) {
  std::vector<std::string>& words = options.fields;
  std::array<std::string, 2>& bots = options.conditions.bots;
  if (!bots[kBotA].empty() || words.size() <= bots.size()) return;
  std::move(words.end() - bots.size(), words.end(), bots.begin());
  words.resize(words.size() - bots.size());
}

Result<Results> play(Options options, std::optional<SequentialTest> test) {
  reclaim_bots(options);
  if (options.conditions.bots[kBotB].empty()) return fail("arena:needs_bots");
  PLY_TRY(const Shard shard, read_shard(options.shard));
  PLY_TRY(const Tournament tournament,
          Tournament::create(options.conditions, options.fields, link_address(options.base)));
  const int per_seed = tournament.pairs_per_seed();
  const int seeds = options.seeds.value_or(test ? kDefaultTestPairs / per_seed : kDefaultSeeds);
  if (seeds > kMaxPairs / per_seed) return fail({"arena:too_many_pairs", kMaxPairs});

  Results results{tournament.conditions(), seeds * per_seed};
  std::optional<ResultsFile> file;
  if (!options.out.empty()) {
    PLY_TRY(file, ResultsFile::open(options.out, options.resume, results));
  }
  const int cores = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMaxJobs);
  PLY_CHECK(run_games(
      tournament, {shard, options.jobs.value_or(cores), test, file ? &*file : nullptr}, results));
  return results;
}

Result<Exit> run(const Options& options) {
  const bool merging = !options.merge.empty();
  PLY_TRY(const std::optional<SequentialTest> test, read_test(options.test_elos));
  PLY_TRY(const Results results, merging ? merge(options) : play(options, test));
  const Tally tally = Tally::of(results, test);
  if (tally.games() == 0) {
    if (merging) return fail("arena:no_pairs");
    print_note("arena:no_pairs");  // a shard beyond the last pair has done its part
    return Exit::kDone;
  }

  if (options.links && !options.json) print(games_text(results, tally) + '\n');
  print(options.json ? report_json(results, tally) : report_text(results, tally));
  PLY_CHECK(flush_output());
  const int missing = results.planned_pairs - tally.games() / 2;
  if (merging && missing > 0 && !tally.is_decided()) {
    print_note({"arena:missing_pairs", missing, results.planned_pairs});
  }
  if (!merging && !options.links && !options.json && options.out.empty()) {
    print_note("arena:how_to_see_links");
  }
  return Exit::kDone;
}

void add_game_options(CLI::App& command, Options& options) {
  using namespace territory;
  Conditions& conditions = options.conditions;
  command.add_option("A", conditions.bots[kBotA], kBotHelp);
  command.add_option("B", conditions.bots[kBotB], "The bot to compare it with");
  CLI::Option* field =
      command
          .add_option("--field", options.fields,
                      "Fields, or folders of them; without any, each seed makes one")
          ->type_name("PATH...");
  command.add_option("--seeds", options.seeds, "Pairs of games on each field (default: 10)")
      ->check(CLI::Range(1, kMaxPairs));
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
  command
      .add_option("--time", conditions.time_ms, "Milliseconds a turn for a program (default: 3000)")
      ->check(CLI::Range(1, kMaxTurnSeconds * 1000));
  command.add_option("-j,--jobs", options.jobs, "Games at once (default: one a core)")
      ->check(CLI::Range(1, kMaxJobs));
  add_base_option(command, options.base);
}

}  // namespace

void add_territory_arena(CLI::App& territory) {
  CLI::App& command = *territory.add_subcommand("arena", "Find out which of two bots is stronger");
  const auto options = std::make_shared<Options>();
  add_game_options(command, *options);
  CLI::Option* out = command.add_option("-o,--out", options->out, "Write each game as a JSON line")
                         ->type_name("FILE");
  command.add_flag("--resume", options->resume, "Play only the games that --out lacks")->needs(out);
  CLI::Option* shard = command.add_option("--shard", options->shard, "Play part I of N")
                           ->type_name("I/N")
                           ->needs(out);
  command.add_option("--merge", options->merge, "Report on result files, and play nothing")
      ->type_name("FILE...")
      ->excludes("A", "--field", "--seeds", "--seed", "--size", "--masons", "--turns", "--time")
      ->excludes(shard);
  command
      .add_option("--sprt", options->test_elos, "Stop once A's lead is shown to be one of these")
      ->type_name("ELO0,ELO1")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::Range(-kMaxElo * 1.0, kMaxElo * 1.0).description(""))
      ->excludes(shard);
  command.add_flag("--links", options->links, "List every game with its link");
  command.add_flag("--json", options->json, "Print the report and the games as JSON");
  add_examples(command,
               {"plyground territory arena \"python3 bot.py\" greedy --seeds 50",
                "plyground territory arena ./new ./old --field fields/ --sprt 0,30 --out run.jsonl",
                "plyground territory arena ./new ./old --seeds 500 --shard 3/8 --out part-3.jsonl",
                "plyground territory arena --merge part-*.jsonl"});
  on_run(command, [options] { return run(*options); });
}

}  // namespace plyground::cli
