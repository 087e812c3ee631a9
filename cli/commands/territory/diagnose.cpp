#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>

#include "cli/arena/results_file.h"
#include "cli/command.h"
#include "cli/load.h"
#include "cli/output.h"
#include "cli/process/interrupt.h"
#include "cli/territory/options.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/phrases.h"
#include "plyground/territory/review/diagnosis.h"
#include "plyground/text/json.h"

namespace plyground::cli {
namespace {

using namespace territory;

constexpr int kMostGames = 100'000;

struct DiagnoseArguments {
  std::vector<std::string> sources;
  CaseArguments match;
  std::optional<std::string> bot;
  std::optional<int> team;
  int games = 20;
  int budget = kStandardBudget;
  int threads = 1;
  std::string base;
  bool links = false;
  bool json = false;
};

struct Game {
  std::string label;
  Record record;
  Team team = 0;  // the bot's
};

struct Games {
  std::vector<Game> list;
  std::optional<std::string> first_bot;  // of the first results file
};

Result<void> add_results(const std::string& path, Games& games) {
  arena::Results results;
  PLY_CHECK(load_results(path, results));
  if (!games.first_bot) games.first_bot = results.conditions.bots[0];
  for (const auto& [number, game] : results.games) {
    const std::string label = say({"diagnosis:game_of_file", path, number});
    PLY_TRY(api::MatchAtTurn opened, api::open_match({game.link, label}));
    games.list.push_back({label, std::move(opened.record)});
  }
  return {};
}

bool is_results_file(const std::string& path) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
  const Result<Input> input = Input::read(path);
  if (!input) return false;
  const std::string_view first_line = input->text().substr(0, input->text().find('\n'));
  const Json heading = Json::parse(first_line, nullptr, /*allow_exceptions=*/false);
  return heading.contains("type") && heading["type"] == "arena";
}

Result<Games> load_games(const DiagnoseArguments& options) {
  Games games;
  for (int number = 1; const std::string& source : options.sources) {
    if (is_results_file(source)) {
      PLY_CHECK(add_results(source, games));
    } else {
      CaseArguments arguments = options.match;
      arguments.source = source;
      PLY_TRY(api::MatchAtTurn loaded, load_match(arguments));
      const bool is_link = study::looks_like_link(source);
      games.list.push_back(
          {is_link ? say({"diagnosis:link_number", number}) : source, std::move(loaded.record)});
    }
    ++number;
  }
  std::erase_if(games.list, [](const Game& game) { return game.record.match.turns.empty(); });
  if (games.list.empty()) return fail("diagnosis:no_games");
  return games;
}

bool plays_in(const Game& game, const std::string& name) {
  return std::ranges::count(game.record.names, name) > 0;
}

/// The bot that is named, else a results file's first, else the only one that plays in every game.
Result<std::string> choose_bot(const DiagnoseArguments& options, const Games& games) {
  std::set<std::string> names;
  for (const Game& game : games.list)
    names.insert(game.record.names.begin(), game.record.names.end());
  names.erase("");
  if (names.empty()) return fail("diagnosis:no_names");
  std::string listed;
  std::vector<std::string> in_all;
  for (const std::string& name : names) {
    listed += (listed.empty() ? "" : ", ") + name;
    if (std::ranges::all_of(games.list, [&](const Game& game) { return plays_in(game, name); }))
      in_all.push_back(name);
  }
  if (const auto& name = options.bot ? options.bot : games.first_bot) {
    if (!names.contains(*name)) return fail({"diagnosis:unknown_bot", *name, listed});
    return *name;
  }
  if (in_all.size() != 1) return fail({"diagnosis:which_bot", listed});
  return in_all.front();
}

/// Keeps the bot's games, each with its side, and gives what to call it.
Result<std::string> choose_sides(const DiagnoseArguments& options, Games& games) {
  if (options.team) {
    for (Game& game : games.list) game.team = *options.team - 1;
    return say(team_name(*options.team - 1));
  }
  PLY_TRY(std::string name, choose_bot(options, games));
  std::erase_if(games.list, [&](const Game& game) { return !plays_in(game, name); });
  for (Game& game : games.list) game.team = game.record.names[0] == name ? 0 : 1;
  return name;
}

/// Opens the game before the example's turn, with the better turn as a variation.
Result<std::string> example_link(const Game& game, const CostlyTurn& example,
                                 const std::string& base) {
  study::TerritoryStudy shown = study::study_of(game.record);
  // On the main line a node's id is its turn.
  PLY_CHECK(study::add_line(shown, example.turn, {&example.better, 1}));
  study::go_to(shown, example.turn);
  return api::link_to(std::move(shown), link_address(base));
}

Result<void> print_json(const Diagnosis& diagnosis, const std::string& bot,
                        std::span<const Game> games, const std::string& base) {
  Json report = diagnosis_json(diagnosis, say);
  report["bot"] = bot;
  for (int rank = 0; const Weakness& weakness : diagnosis.weaknesses) {
    Json& examples = report["weaknesses"][rank++]["examples"];
    for (int index = 0; const CostlyTurn& example : weakness.examples) {
      PLY_TRY(const std::string link, example_link(games[example.game], example, base));
      examples[index]["source"] = games[example.game].label;
      examples[index++]["link"] = link;
    }
  }
  print(write_json(report) + '\n');
  return {};
}

Result<void> print_text(const Diagnosis& diagnosis, const std::string& bot,
                        std::span<const Game> games, const DiagnoseArguments& options) {
  std::string text = say({"diagnosis:heading", bot, diagnosis.games}) + '\n';
  for (int rank = 0; const Weakness& weakness : diagnosis.weaknesses) {
    const Message item{"diagnosis:item", ++rank, title(weakness.cause), weakness.points,
                       weakness.champion_points};
    text += '\n' +
            say(weakness.noise > 0 ? Message{"diagnosis:with_noise", item, weakness.noise} : item) +
            '\n';
    for (const Message& sentence : explain(weakness, diagnosis.games))
      text += "   " + say(sentence) + '\n';
    for (const CostlyTurn& example : weakness.examples) {
      const Game& game = games[example.game];
      text += "   " + say({"diagnosis:in_game", game.label, explain(example)}) + '\n';
      if (!options.links) continue;
      PLY_TRY(const std::string link, example_link(game, example, options.base));
      text += "     " + link + '\n';
    }
  }
  print(text);
  return {};
}

Result<Exit> run_diagnose(const DiagnoseArguments& options) {
  PLY_TRY(Games games, load_games(options));
  PLY_TRY(const std::string bot, choose_sides(options, games));
  if (std::ssize(games.list) > options.games) {
    print_note({"diagnosis:first_games", options.games, games.list.size()});
    games.list.resize(options.games);
  }
  std::vector<GameDiagnosis> done;
  const std::optional<int> signal = run_until_interrupted([&](const std::stop_token& stop) {
    for (const Game& game : games.list) {
      if (stop.stop_requested()) return;
      print_status({"diagnosis:progress", done.size() + 1, games.list.size()});
      const Record& record = game.record;
      done.push_back(
          diagnose_game({record.match, game.team, record.names[other(game.team)], options.budget},
                        options.threads));
    }
  });
  PLY_CHECK(options.json ? print_json(sum_up(done), bot, games.list, options.base)
                         : print_text(sum_up(done), bot, games.list, options));
  PLY_CHECK(flush_output());
  if (signal) end_by_signal(*signal);
  return Exit::kDone;
}

}  // namespace

void add_territory_diagnose(CLI::App& territory) {
  const auto options = std::make_shared<DiagnoseArguments>();
  CLI::App& command =
      *territory.add_subcommand("diagnose", "Say why a bot loses, from the reviews of its games");
  command.add_option("FILE", options->sources, "An arena's results, records or links")->required();
  CLI::Option* bot =
      command
          .add_option("--bot", options->bot,
                      "The bot's name (default: the arena's first, or the one in every record)")
          ->type_name("NAME");
  command.add_option("--team", options->team, "The bot's team in every game, instead")
      ->check(CLI::Range(1, 2))
      ->excludes(bot);
  add_field_options(command, options->match);
  command.add_option("--games", options->games, "How many of its games to review, at most")
      ->check(CLI::Range(1, kMostGames))
      ->capture_default_str();
  add_budget_option(command, options->budget);
  add_threads_option(command, options->threads);
  command.add_flag("--links", options->links, "Give each example a link that opens it");
  add_base_option(command, options->base);
  command.add_flag("--json", options->json, "Print one JSON object");
  add_examples(command, {"plyground territory diagnose run.jsonl --links",
                         "plyground territory diagnose records/*.json --field fields/ --team 1"});
  on_run(command, [options] { return run_diagnose(*options); });
}

}  // namespace plyground::cli
