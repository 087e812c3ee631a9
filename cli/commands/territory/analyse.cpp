#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <memory>

#include "cli/command.h"
#include "cli/load.h"
#include "cli/output.h"
#include "cli/process/interrupt.h"
#include "cli/territory/board_text.h"
#include "cli/territory/options.h"
#include "plyground/territory/analysis/evaluation_json.h"
#include "plyground/territory/analysis/playout.h"
#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/territory/phrases.h"
#include "plyground/territory/score.h"
#include "plyground/territory/search/parallel.h"
#include "plyground/text/json.h"

namespace plyground::cli {
namespace {

using namespace territory;

constexpr int kTurnsShown = 6;
constexpr int kMostCheckPlayouts = 1000;

struct AnalyseArguments {
  CaseArguments match;
  AnalysisOptions analysis;
  int check = 0;
  bool json = false;
};

std::int64_t process_cpu_ms() {
  return static_cast<std::int64_t>(std::clock() * 1000 / CLOCKS_PER_SEC);
}

/// Says who is to finish ahead, since a signed number leaves that to be worked out.
Message margin_phrase(int value) {
  if (value == 0) return "analyse:level";
  return {"analyse:ahead", team_name(value > 0 ? 0 : 1), std::abs(value)};
}

std::string line_text(const Line& line, int rank, const Position& position) {
  std::string text = '\n' + say({"analyse:line", rank, margin_phrase(line.value)}) + '\n';
  for (int turn = 0; turn < kTurnsShown && turn < std::ssize(line.turns); ++turn) {
    const Team team = turn % 2 == 0 ? position.mover : other(position.mover);
    text += say({"analyse:turn", position.turn + turn + 1, team_name(team),
                 orders_text(line.turns[turn], position.mason_count)});
    text += '\n';
  }
  return text;
}

std::string evaluation_text(const Record& record, const Position& position,
                            const Evaluation& evaluation) {
  const Message value = with_assumed_bonus(margin_phrase(evaluation.value), record);
  if (evaluation.lines.empty()) return say({"analyse:over", value}) + '\n';
  // Playouts cannot show that anything is certain.
  const int percent = std::clamp((evaluation.win * 100 + kCertain / 2) / kCertain, 1, 99);
  const Message heading{"analyse:position", position.turn, record.match.turn_limit,
                        team_name(position.mover),
                        margin_phrase(lead(record.match.field, position, 0))};
  std::string text = say(with_assumed_mover(heading, record)) + '\n';
  text += say({"analyse:value", value}) + '\n';
  text += say({"analyse:win", team_name(0), percent, evaluation.playouts}) + '\n';
  for (int rank = 0; const Line& line : evaluation.lines) text += line_text(line, ++rank, position);
  return text;
}

/// The final margins when champion plays both teams.
std::vector<int> champion_margins(const Situation& situation, int count, int threads) {
  std::vector<int> margins(count);
  run_tasks(count, threads, [&](int index, int /*worker*/) {
    const BotSettings settings{.seed = static_cast<std::uint64_t>(index) + 1};
    margins[index] = play_out(situation, champion_bot, settings).ending.margin;
  });
  return margins;
}

Result<Exit> run_analyse(const AnalyseArguments& options) {
  PLY_TRY(const api::MatchAtTurn loaded, load_match(options.match));
  const Record& record = loaded.record;
  const Situation situation{record.match.field, loaded.position, record.match.turn_limit};
  const std::int64_t started_ms = process_cpu_ms();
  Evaluation evaluation;
  const std::optional<int> signal = run_until_interrupted([&](const std::stop_token& stop) {
    evaluation = evaluate(situation, options.analysis,
                          [&](const Evaluation& /*so_far*/) { return !stop.stop_requested(); });
  });
  const std::int64_t evaluated_ms = process_cpu_ms();
  const std::vector<int> margins =
      champion_margins(situation, signal ? 0 : options.check, options.analysis.threads);

  if (options.json) {
    Json report = evaluation_json(evaluation, record.match.field, loaded.position.mason_count);
    add_assumed(report, record);
    if (!margins.empty()) {
      report["check"] = {{"margins", margins},
                         {"cpu_ms", process_cpu_ms() - evaluated_ms},
                         {"analysis_cpu_ms", evaluated_ms - started_ms}};
    }
    print(write_json(report) + '\n');
  } else {
    print(evaluation_text(record, loaded.position, evaluation));
    if (!margins.empty()) print("\n");
    for (int number = 0; const int margin : margins)
      print(say({"analyse:check", ++number, margin_phrase(margin)}) + '\n');
  }
  if (evaluation.lines.empty() && !options.match.turn) print_note("analyse:give_turn");
  PLY_CHECK(flush_output());
  if (signal) end_by_signal(*signal);
  return Exit::kDone;
}

}  // namespace

void add_territory_analyse(CLI::App& territory) {
  const auto options = std::make_shared<AnalyseArguments>();
  CLI::App& command =
      *territory.add_subcommand("analyse", "Estimate who is winning, and the best turns to play");
  add_match_arguments(command, options->match);
  add_turn_option(command, options->match);
  add_budget_option(command, options->analysis.budget);
  command.add_option("--lines", options->analysis.lines, "How many turns to suggest, at most")
      ->check(CLI::Range(1, kMaxLines))
      ->capture_default_str();
  command.add_option("--check", options->check, "Also let champion play the match out N times")
      ->check(CLI::Range(1, kMostCheckPlayouts));
  add_threads_option(command, options->analysis.threads);
  command.add_flag("--json", options->json, "Print JSON, with values for team 1");
  add_examples(command, {"plyground territory analyse 157.json --field A13.csv --turn 30",
                         "plyground territory analyse state.json --turns 60 --budget 400 --json"});
  on_run(command, [options] { return run_analyse(*options); });
}

}  // namespace plyground::cli
