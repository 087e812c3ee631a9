#include <algorithm>
#include <filesystem>

#include "cli/arena/session.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/players/player.h"
#include "cli/process/interrupt.h"
#include "plyground/arena/parameter_json.h"
#include "plyground/arena/spsa.h"
#include "plyground/text/json.h"

namespace plyground::cli {
namespace {

using namespace arena;

constexpr int kDefaultRounds = 50;

struct TuneArguments : ArenaSession {
  std::string bot;
  Tuning tuning;
  std::string parameters;
  std::optional<int> rounds;
  std::vector<std::string> from;
  std::string save;
  bool list = false;
  bool json = false;
};

/// An object as JSON with a line for each member, for people to edit.
std::string line_per_member(const Json& object) {
  std::string text;
  for (const auto& [key, value] : object.items())
    text += (text.empty() ? "{\n  " : ",\n  ") + write_json(key) + ": " + write_json(value);
  return text.empty() ? "{}\n" : text + "\n}\n";
}

/// A built-in bot's weights, at the values of its file if it has one.
std::vector<Parameter> own_parameters(const BotSpec& bot) {
  if (!bot.command.empty()) return {};
  std::vector<Parameter> own = territory::parameters_of(bot.built_in_name());
  for (Parameter& weight : own) {
    if (bot.weights.contains(weight.name)) weight.value = bot.weights.at(weight.name);
  }
  return own;
}

/// Those to tune and, without a step, the rest of a weights file, so that --save loses none of it.
Result<std::vector<Parameter>> parameters_to_tune(const BotSpec& bot, const std::string& path) {
  const std::vector<Parameter> own = own_parameters(bot);
  if (own.empty() && bot.command.empty()) return fail({"tune:no_weights", bot.built_in_name()});
  if (own.empty() && path.empty()) return fail("tune:needs_parameters");
  std::vector<Parameter> chosen = own;
  if (!path.empty()) {
    PLY_TRY(const Input input, Input::read(path));
    PLY_TRY(chosen, input.named(read_parameters(input.text(), own)));
  }
  if (std::ranges::count(chosen, 0, &Parameter::step) == std::ssize(chosen))
    return fail("tune:no_step");
  for (Parameter weight : own) {
    weight.step = 0;
    if (bot.weights.contains(weight.name) &&
        std::ranges::count(chosen, weight.name, &Parameter::name) == 0) {
      chosen.push_back(weight);
    }
  }
  std::ranges::sort(chosen, {}, &Parameter::name);
  return chosen;
}

/// `inputs` are files that the run needs as they are.
Result<void> check_save(const TuneArguments& options, std::vector<std::string> inputs) {
  if (options.save.empty()) return {};
  inputs.push_back(options.out);
  std::error_code ignored;
  const auto resolved = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  for (const std::string& input : inputs) {
    if (!input.empty() && resolved(input) == resolved(options.save))
      return fail({"tune:save_over_input", options.save});
  }
  return check_replaceable(options.save,
                           [](std::string_view text) { return read_values(text).has_value(); });
}

Result<void> save_values(const TuneArguments& options, const Spsa& spsa) {
  if (options.save.empty()) return {};
  return write_file(options.save, line_per_member(spsa.values()));
}

Result<void> report_on_tuning(const TuneArguments& options, const Results& results) {
  const League league(results, {});
  PLY_CHECK(check_all_answered(results, league));
  const Tuning& tuning = *results.conditions.tuning;
  const Spsa spsa(results);
  PLY_CHECK(save_values(options, spsa));
  const ParameterValues values = spsa.values();
  const int planned = results.planned_pairs / tuning.round_pairs;
  const std::int64_t faults = league.totals(kBotA).faults + league.totals(kBotB).faults;
  if (options.json) {
    print(write_json({{"rounds", spsa.rounds()},
                      {"planned_rounds", planned},
                      {"faults", faults},
                      {"values", values}}) +
          '\n');
  } else {
    print(say({"tune:heading", results.conditions.bots[kBotA], spsa.rounds(), planned,
               tuning.round_pairs}) +
          '\n');
    for (const Parameter& each : tuning.parameters) {
      if (each.step > 0)
        print(say({"tune:value", each.name, each.value, values.at(each.name)}) + '\n');
    }
  }
  PLY_CHECK(flush_output());
  if (faults > 0) print_note({"tune:faults", faults});
  if (spsa.rounds() > 0) print_note(spsa.uneven_pairs() == 0 ? "tune:no_effect" : "tune:unproven");
  return {};
}

Result<Exit> merge_tuning(const TuneArguments& options) {
  PLY_CHECK(check_save(options, {}));
  Results results;
  for (const std::string& path : options.merge) PLY_CHECK(load_results(path, results));
  if (results.games.empty()) return fail("arena:no_pairs");
  if (!results.conditions.tuning) return fail("tune:not_tuning");
  if (!options.out.empty())
    PLY_CHECK(merge_into_file(options.out, results, [] { return Result<void>(); }));
  PLY_CHECK(report_on_tuning(options, results));
  const int round_pairs = results.conditions.tuning->round_pairs;
  const int begun = Tally::of(results, {}).pairs() - Spsa(results).rounds() * round_pairs;
  if (0 < begun && begun < round_pairs)
    print_note({"arena:missing_pairs", round_pairs - begun, round_pairs});
  return Exit::kDone;
}

Result<void> plan_rounds(const TuneArguments& options, Results& results) {
  if (!options.rounds && results.planned_pairs > 0) return {};
  const int rounds = options.rounds.value_or(kDefaultRounds);
  if (rounds > kMaxPairs / options.tuning.round_pairs)
    return fail({"arena:too_many_pairs", kMaxPairs});
  results.planned_pairs = rounds * options.tuning.round_pairs;
  return {};
}

/// A shard plays its part of one round, as the next depends on the other shards' games.
Result<Exit> play_rounds(const TuneArguments& options, const ArenaSetup& setup, Shard shard) {
  Results results{setup.conditions};
  for (const std::string& path : options.from) PLY_CHECK(load_results(path, results));
  std::optional<ResultsFile> file;
  if (!options.out.empty()) {
    PLY_TRY(file, ResultsFile::open(options.out, options.resume, results));
  }
  PLY_CHECK(plan_rounds(options, results));

  const int planned = results.planned_pairs / options.tuning.round_pairs;
  std::optional<int> signal;
  for (Spsa spsa(results); spsa.rounds() < planned && !signal; spsa = Spsa(results)) {
    PLY_CHECK(save_values(options, spsa));
    print_status({"tune:round", spsa.rounds() + 1, planned});
    Tournament tournament(std::move(results), setup.fields, shard);
    PLY_TRY(signal, play_scheduled(tournament, setup, options, file));
    results = tournament.results();
    if (shard.count > 1) break;
  }
  if (shard.count == 1) PLY_CHECK(report_on_tuning(options, results));
  if (signal) end_by_signal(*signal);
  return Exit::kDone;
}

Result<Exit> run_tune(TuneArguments options) {
  if (!options.merge.empty()) return merge_tuning(options);
  if (options.bot.empty()) {
    const std::vector<std::string> bots = reclaim_bots(options, 1, 1);
    if (bots.empty()) return fail("tune:needs_bot");
    options.bot = bots.front();
  }
  options.conditions.bots = {options.bot, options.bot};
  PLY_TRY(const BotSpec bot, find_player(options.bot));
  PLY_TRY(options.tuning.parameters, parameters_to_tune(bot, options.parameters));
  if (options.list) {
    print(line_per_member(parameters_json(options.tuning.parameters)));
    return Exit::kDone;
  }
  PLY_TRY(const Shard shard, read_shard(options.shard));
  std::vector<std::string> inputs = bot.command;
  inputs.push_back(bot.weights_file);
  PLY_CHECK(check_save(options, inputs));
  options.conditions.tuning = options.tuning;
  PLY_TRY(const ArenaSetup setup, load_arena(options.conditions, options.fields));
  return play_rounds(options, setup, shard);
}

}  // namespace

void add_territory_tune(CLI::App& territory) {
  CLI::App& command =
      *territory.add_subcommand("tune", "Tune a bot's parameters by playing it against itself");
  const auto options = std::make_shared<TuneArguments>();
  command.add_option("BOT", options->bot, kBotHelp);
  command
      .add_option("--parameters", options->parameters,
                  "What to tune, as --list prints it (default: all of a built-in bot's weights)")
      ->type_name("FILE");
  command.add_flag("--list", options->list, "Print the parameters, and play nothing");
  command.add_option("--rounds", options->rounds, "Rounds to play (default: 50, or as resumed)")
      ->check(CLI::Range(1, kMaxPairs));
  command.add_option("--pairs", options->tuning.round_pairs, "Pairs of games in a round")
      ->check(CLI::Range(1, kMaxPairs))
      ->capture_default_str();
  command
      .add_option("--rate", options->tuning.rate,
                  "How far a clearly won pair moves each value, in percent of its step")
      ->check(CLI::Range(1, Tuning::kMaxRate))
      ->capture_default_str();
  add_session_options(command, *options);
  command.add_option("--from", options->from, "Go on from the games in these files too")
      ->type_name("FILE...");
  command
      .add_option("--save", options->save, "Write the values after each round, for weights=FILE")
      ->type_name("FILE")
      ->excludes("--shard");
  command.add_flag("--json", options->json, "Print the report as JSON");
  command.get_option("--merge")->excludes("BOT", "--parameters", "--list", "--rounds", "--pairs",
                                          "--rate", "--from");
  add_examples(command,
               {"plyground territory tune champion --size 13 --out run.jsonl --save tuned.json",
                "plyground territory tune \"python3 bot.py\" --parameters ranges.json --rounds 200",
                "plyground territory tune --merge part-*.jsonl --out whole.jsonl"});
  on_run(command, [options] { return run_tune(*options); });
}

}  // namespace plyground::cli
