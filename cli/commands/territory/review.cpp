#include "plyground/territory/review/review.h"

#include <algorithm>
#include <limits>
#include <memory>

#include "cli/command.h"
#include "cli/load.h"
#include "cli/output.h"
#include "cli/process/interrupt.h"
#include "cli/territory/board_text.h"
#include "cli/territory/options.h"
#include "plyground/territory/analysis/playout.h"
#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/territory/phrases.h"
#include "plyground/territory/plans/plan.h"
#include "plyground/territory/review/review_json.h"
#include "plyground/territory/search/parallel.h"
#include "plyground/text/json.h"

namespace plyground::cli {
namespace {

using namespace territory;

constexpr int kMostCheckPairs = 1000;

struct ReviewArguments {
  CaseArguments match;
  ReviewOptions review;
  std::optional<int> team;
  int least = 0;
  int check = 0;
  bool json = false;
};

std::string marked_turn_text(const TurnReview& turn, const Record& record) {
  std::string text = say(with_assumed_bonus(headline(turn), record)) + '\n';
  for (const Message& sentence : explain(turn)) text += "  " + say(sentence) + '\n';
  Team team = turn.team;
  int number = turn.turn;
  for (const Orders& orders : turn.line) {
    text += "  " +
            say({"analyse:turn", ++number, team_name(team),
                 orders_text(orders, record.match.start.mason_count)}) +
            '\n';
    team = other(team);
  }
  return text + '\n';
}

std::string review_text(const Record& record, const MatchReview& review,
                        const FindingFilter& filter) {
  std::string deciding;
  for (const int index : review.deciding) {
    if (filter.admits(review.turns[index]))
      deciding += marked_turn_text(review.turns[index], record);
  }
  std::string others;
  for (const TurnReview& turn : review.turns) {
    if (filter.admits(turn) && std::ranges::count(review.deciding, turn.turn) == 0)
      others += marked_turn_text(turn, record);
  }
  std::string text;
  if (!deciding.empty()) text += say("review:deciding_heading") + "\n\n" + deciding;
  if (!others.empty()) text += say("review:others_heading") + "\n\n" + others;
  for (const Message& assumption : assumptions(record)) text += say(assumption) + '\n';
  for (const Team team : kTeams) {
    if (filter.team.value_or(team) != team || review.accuracy[team] < 0) continue;
    const auto count = [&](Grade grade) { return count_marks(review, team, grade); };
    text += say({"review:team_summary", team_name(team), review.accuracy[team],
                 count(Grade::kInaccuracy), count(Grade::kMistake), count(Grade::kBlunder)}) +
            '\n';
  }
  return text;
}

/// How much better the team ends after the better turn, seed by seed, when champion plays both
/// teams from there.
std::vector<int> champion_gains(const Match& match, const TurnReview& turn, int pairs,
                                int threads) {
  const Position position = position_after(match, turn.turn);
  std::vector<int> gains(pairs);
  run_tasks(pairs, threads, [&](int pair, int /*worker*/) {
    const auto margin_after = [&](const Decision& first) {
      return play_out({match.field, position, match.turn_limit}, champion_bot,
                      {.seed = static_cast<std::uint64_t>(pair) + 1}, &first)
          .ending.margin;
    };
    const int gain = margin_after({turn.better}) - margin_after({turn.played});
    gains[pair] = turn.team == 0 ? gain : -gain;
  });
  return gains;
}

Result<Exit> run_review(const ReviewArguments& options) {
  PLY_TRY(const api::MatchAtTurn loaded, load_match(options.match));
  const Record& record = loaded.record;
  if (record.match.turns.empty()) print_note("review:no_turns");
  FindingFilter filter{.least_loss = options.least};
  if (options.team) filter.team = *options.team - 1;

  MatchReview review;
  std::vector<std::pair<int, std::vector<int>>> checks;  // of the listed turns, in order
  const std::optional<int> signal = run_until_interrupted([&](const std::stop_token& stop) {
    review = review_match(record.match, options.review,
                          [&](const MatchReview& /*so_far*/) { return !stop.stop_requested(); });
    for (const TurnReview& turn : review.turns) {
      if (options.check == 0 || !filter.admits(turn) || stop.stop_requested()) continue;
      checks.emplace_back(
          turn.turn, champion_gains(record.match, turn, options.check, options.review.threads));
    }
  });
  if (!review.finished) print_note({"review:stopped", review.percent});

  if (options.json) {
    Json report = review_json(review, record.match.start.mason_count, filter, say);
    report["horizon"] = options.review.horizon;
    add_assumed(report, record);
    for (int index = 0; const auto& [turn, gains] : checks)
      report["findings"][index++]["check"] = gains;
    print(write_json(report) + '\n');
  } else {
    print(review_text(record, review, filter));
    for (const auto& [turn, gains] : checks) {
      const Mean gain = mean_of(gains);
      print(say({"review:check", turn + 1, gain.value, gain.noise}) + '\n');
    }
  }
  PLY_CHECK(flush_output());
  if (signal) end_by_signal(*signal);
  return Exit::kDone;
}

}  // namespace

void add_territory_review(CLI::App& territory) {
  const auto options = std::make_shared<ReviewArguments>();
  CLI::App& command = *territory.add_subcommand(
      "review", "Find the turns that decided a match, and what was better");
  add_match_arguments(command, options->match);
  add_budget_option(command, options->review.budget);
  command
      .add_option("--horizon", options->review.horizon, "How many own turns a better line shows")
      ->check(CLI::Range(1, kMaxHorizon))
      ->capture_default_str();
  command.add_option("--least", options->least, "The smallest loss to list, in points")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()));
  command.add_option("--team", options->team, "List only this team's findings")
      ->check(CLI::Range(1, 2));
  command
      .add_option("--check", options->check,
                  "Also let champion play each listed turn and its better one out N times")
      ->check(CLI::Range(2, kMostCheckPairs));
  add_threads_option(command, options->review.threads);
  command.add_flag("--json", options->json, "Print JSON, with the value after each turn");
  add_examples(command, {"plyground territory review 157.json --field A13.csv",
                         "plyground territory review game.json --team 1 --least 150 --json"});
  on_run(command, [options] { return run_review(*options); });
}

}  // namespace plyground::cli
