#include "cli/arena/report.h"

#include <cmath>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/table.h"

namespace plyground::cli {
namespace {

using namespace arena;
using namespace std::chrono_literals;
using Hypothesis = SequentialTest::Hypothesis;

constexpr int kBarWidth = 20;
constexpr Duration kTerminalInterval = 100ms;
constexpr Duration kLogInterval = 10s;
constexpr const char* kClearLine = "\r\x1b[K";

std::string signed_text(double value) {
  if (std::isinf(value)) return value > 0 ? "+∞" : "-∞";
  return fmt::format("{:+}", std::lround(value));
}

Message estimate_phrase(const Estimate& estimate) {
  return {"arena:estimate", signed_text(estimate.value), signed_text(estimate.low),
          signed_text(estimate.high)};
}

double cpu_ms_per_turn(const Totals& totals) {
  return totals.turns == 0 ? 0 : totals.cpu_us / 1000.0 / totals.turns;
}

Message conclusion(const Tally& tally) {
  if (const std::optional<int> bot = tally.stronger()) return {"arena:stronger", kBotLetters[*bot]};
  return "arena:too_close";
}

Message test_conclusion(const Tally& tally) {
  const SequentialTest& test = *tally.test();
  const Message ratio("arena:ratio",
                      fmt::format("{:+.2f}", test.log_likelihood_ratio(tally.counts())),
                      fmt::format("{:.2f}", test.bound()));
  const std::string elo0 = fmt::format("{:+}", test.elo0);
  const std::string elo1 = fmt::format("{:+}", test.elo1);
  if (tally.only_repeats()) return {"arena:test_only_repeats", elo0, elo1};
  const Hypothesis accepted = tally.accepted_hypothesis();
  if (accepted == Hypothesis::kElo1) return {"arena:test_passed", elo0, elo1, ratio};
  if (accepted == Hypothesis::kElo0) return {"arena:test_failed", elo0, elo1, ratio};
  return {"arena:test_undecided", elo0, elo1, ratio};
}

std::string say_line(const Message& message) { return say(message) + '\n'; }

std::string bot_text(const Results& results, const Tally& tally, int bot) {
  const Totals& totals = tally.bot(bot);
  std::string text = say_line({"arena:bot", kBotLetters[bot], results.conditions.bots[bot]});
  text += "   " + say_line({"arena:bot_figures", totals.wins,
                            std::lround(static_cast<double>(totals.points) / tally.games()),
                            totals.failed_actions, totals.faults,
                            fmt::format("{:.2f}", cpu_ms_per_turn(totals))});
  if (const std::optional<int> number = totals.first_faulty_game) {
    const std::string& fault = results.games.at(*number).bots[bot].first_fault;
    text += "   " + say_line({"arena:first_fault", *number, fault});
  }
  return text;
}

std::string count_text(const GameCount& count) {
  return fmt::format("{}-{}-{}", count.wins, count.draws, count.losses);
}

/// A cell for each bot, the best first.
void add_counts(const League& league, const std::map<int, GameCount>& by_bot, TableRow& row) {
  for (const int bot : league.standings().ranking)
    row.push_back(by_bot.contains(bot) ? count_text(by_bot.at(bot)) : "·");
}

TableRow with_letters(TableRow row, const League& league) {
  for (const int bot : league.standings().ranking) row.push_back(bot_letter(bot));
  return row;
}

std::string standings_text(const Results& results, const League& league) {
  std::vector<TableRow> rows{{say("arena:column_bot"), "Elo", say("arena:column_interval"),
                              say("arena:column_games"), say("arena:column_first"),
                              say("arena:column_second"), say("arena:column_margin"),
                              say("arena:column_faults"), say("arena:column_cpu")}};
  for (const int bot : league.standings().ranking) {
    const BotCounts& counts = league.standings().bots[bot];
    const std::optional<Estimate>& rating = league.rating(bot);
    rows.push_back(
        {say({"arena:bot", bot_letter(bot), results.conditions.bots[bot]}),
         rating ? signed_text(rating->value) : "·",
         rating ? say({"arena:range", signed_text(rating->low), signed_text(rating->high)}) : "·",
         count_text(counts.all), count_text(counts.by_side[0]), count_text(counts.by_side[1]),
         signed_text(counts.all.margin()), std::to_string(league.totals(bot).faults),
         fmt::format("{:.2f}", cpu_ms_per_turn(league.totals(bot)))});
  }
  return table_text(rows);
}

std::string cross_table_text(const League& league) {
  std::vector<TableRow> rows{with_letters({say("arena:column_against")}, league)};
  for (const int bot : league.standings().ranking) {
    rows.push_back({bot_letter(bot)});
    add_counts(league, league.standings().bots[bot].against, rows.back());
  }
  return table_text(rows);
}

std::string fields_text(const League& league) {
  std::vector<TableRow> rows{
      with_letters({say("arena:column_field"), say("arena:column_first")}, league)};
  for (const auto& [name, field] : league.standings().fields) {
    rows.push_back({printable(name), count_text(field.first_mover)});
    add_counts(league, field.bots, rows.back());
  }
  return table_text(rows);
}

std::string clock_text(Duration time) {
  return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

}  // namespace

std::string report_text(const Results& results, const Tally& tally) {
  const PairCounts& counts = tally.counts();
  std::string text = bot_text(results, tally, kBotA) + bot_text(results, tally, kBotB) + '\n';
  text += say_line({"arena:games", tally.games(), tally.pairs(), tally.bot(kBotA).wins,
                    tally.bot(kBotB).wins, tally.draws()});
  if (tally.repeated_pairs() > 0) {
    text += say_line(
        {tally.only_repeats() ? "arena:only_repeats" : "arena:repeats", tally.repeated_pairs()});
  }
  text += say_line({"arena:pairs", counts[4], counts[3], counts[2], counts[1], counts[0]});
  text += say_line({"arena:margin", estimate_phrase(tally.margin())});
  text += say_line({"arena:elo", estimate_phrase(tally.elo())});
  return text + say_line(tally.test() ? test_conclusion(tally) : conclusion(tally));
}

std::string report_text(const Results& results, const League& league) {
  std::string text = standings_text(results, league) + '\n' + cross_table_text(league) + '\n' +
                     fields_text(league) + '\n';
  const GameCount& first = league.standings().first_mover;
  text += say_line({"arena:sides", first.games(), first.wins, first.losses, first.draws});
  int repeats = 0;
  for (const Tally& tally : league.pairings()) repeats += tally.repeated_pairs();
  if (repeats > 0) text += say_line({"arena:repeats", repeats});
  if (league.understates_a_gap()) text += say_line("arena:understated_gap");
  for (const int bot : league.standings().ranking) {
    if (const std::optional<int> number = league.totals(bot).first_faulty_game) {
      const std::string& fault = results.games.at(*number).performance_of(bot).first_fault;
      text +=
          say_line({"arena:bot", bot_letter(bot), Message("arena:first_fault", *number, fault)});
    }
  }
  const Tally& tested = league.pairings().front();
  return tested.test() ? text + say_line(test_conclusion(tested)) : text;
}

std::string games_text(const Results& results, const League& league) {
  std::string text;
  for (const ListedGame& listed : league.games()) {
    const GameResult& game = results.games.at(listed.number);
    text += say_line({"arena:game", game.number, game.field, game.seed, bot_letter(listed.bots[0]),
                      game.bots[kBotA].score.total(), game.bots[kBotB].score.total(), game.link,
                      bot_letter(game.bot_in(kBotA)), bot_letter(game.bot_in(kBotB))});
  }
  return text;
}

ProgressBar::ProgressBar(int total_games, bool shows_wins)
    : total_games_(total_games), shows_wins_(shows_wins), on_terminal_(isatty(STDERR_FILENO) != 0) {
  if (on_terminal_ && total_games_ > 0) draw();
}

ProgressBar::~ProgressBar() {
  if (on_terminal_) std::fputs(kClearLine, stderr);
}

void ProgressBar::add(const GameResult& game) {
  ++games_;
  if (game.winner()) ++wins_[*game.winner()];
  const bool is_due = Clock::now() - drawn_ >= (on_terminal_ ? kTerminalInterval : kLogInterval);
  if (is_due || games_ == total_games_) draw();
}

void ProgressBar::draw() {
  drawn_ = Clock::now();
  const std::string left =
      games_ == 0 ? "-:--" : clock_text((drawn_ - started_) / games_ * (total_games_ - games_));
  std::string line = on_terminal_ ? kClearLine : "";
  for (int cell = 0; cell < kBarWidth; ++cell) {
    line += cell < kBarWidth * games_ / total_games_ ? "█" : "░";
  }
  line += ' ' + say(shows_wins_ ? Message("arena:progress", games_, total_games_, wins_[kBotA],
                                          wins_[kBotB], left)
                                : Message("arena:league_progress", games_, total_games_, left));
  if (!on_terminal_) line += '\n';
  std::fputs(line.c_str(), stderr);
}

}  // namespace plyground::cli
