#include "plyground/arena/tally.h"

#include <algorithm>
#include <cassert>

#include "plyground/base/checksum.h"
#include "plyground/text/json.h"

namespace plyground::arena {
namespace {

/// A bot whose play varies in one pair of twenty shows it within so many, 95% of the time.
constexpr int kRepeatsToGiveUp = 60;

int half_points_of_a(const GameResult& game) {
  if (!game.winner()) return 1;
  return game.winner() == kBotA ? 2 : 0;
}

Estimate widened(Estimate estimate, const Estimate& other) {
  return {estimate.value, std::min(estimate.low, other.low), std::max(estimate.high, other.high)};
}

}  // namespace

Json totals_json(const Totals& totals) {
  return {{"wins", totals.wins},     {"points", totals.points},
          {"turns", totals.turns},   {"failed_actions", totals.failed_actions},
          {"faults", totals.faults}, {"cpu_us", totals.cpu_us}};
}

Json estimate_json(const Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json test_json(const Tally& tally) {
  const SequentialTest& test = *tally.test();
  constexpr std::array kHypotheses{"undecided", "elo0", "elo1"};
  return {{"elo0", test.elo0},
          {"elo1", test.elo1},
          {"llr", test.log_likelihood_ratio(tally.counts())},
          {"bound", test.bound()},
          {"verdict", kHypotheses[static_cast<int>(tally.accepted_hypothesis())]}};
}

void Totals::add(const GameResult& game, int seat) {
  const Performance& performance = game.bots[seat];
  wins += game.winner() == seat ? 1 : 0;
  points += performance.score.total();
  turns += performance.turns;
  failed_actions += performance.failed_actions;
  faults += performance.faults;
  cpu_us += performance.cpu_us;
  if (performance.faults > 0 && !first_faulty_game) first_faulty_game = game.number;
}

Tally Tally::of(const Results& results, std::optional<SequentialTest> test) {
  Tally tally(test);
  for (int pair = 0; pair < results.planned_pairs; pair += results.conditions.pairings()) {
    if (!results.has_pair(pair)) continue;
    tally.add(results, pair);
    if (tally.is_finished()) break;
  }
  return tally;
}

void Tally::add(const Results& results, int pair) {
  assert(results.has_pair(pair));
  const GameResult& first = results.games.at(2 * pair);
  const GameResult& second = results.games.at(2 * pair + 1);
  add(first);
  add(second);
  all_.add(first, second);

  const MoveChecksums moves(crc32(first.moves()), crc32(second.moves()));
  distinct_pairs_.insert(moves);
  if (results.conditions.fields.empty()) return;
  const auto [earliest, is_new] = first_on_field_.emplace(results.conditions.field_of(pair), moves);
  if (is_new) first_seed_.add(first, second);
  if (earliest->second != moves) varied_ = true;
}

SequentialTest::Hypothesis Tally::accepted_hypothesis() const {
  return test_ && !only_repeats() ? test_->accepted(counts())
                                  : SequentialTest::Hypothesis::kNeither;
}

bool Tally::is_finished() const {
  if (test_ && only_repeats()) return pairs() - std::ssize(first_on_field_) >= kRepeatsToGiveUp;
  return accepted_hypothesis() != SequentialTest::Hypothesis::kNeither;
}

Estimate Tally::elo() const {
  const Estimate estimate = estimate_elo(counts());
  return only_repeats() ? widened(estimate, estimate_elo(first_seed_.counts)) : estimate;
}

Estimate Tally::margin() const {
  const Estimate estimate = estimate_mean(all_.margins);
  return only_repeats() ? widened(estimate, estimate_mean(first_seed_.margins)) : estimate;
}

std::optional<int> Tally::stronger() const {
  const Stronger found = find_stronger(counts());
  if (found == Stronger::kNotShown) return std::nullopt;
  if (only_repeats() && find_stronger(first_seed_.counts) != found) return std::nullopt;
  return found == Stronger::kA ? kBotA : kBotB;
}

void Tally::PairSample::add(const GameResult& first, const GameResult& second) {
  ++counts[half_points_of_a(first) + half_points_of_a(second)];
  margins.push_back((first.margin() + second.margin()) / 2.0);
}

void Tally::add(const GameResult& game) {
  game_numbers_.push_back(game.number);
  for (const int seat : kBots) bots_[seat].add(game, seat);
}

std::string report_json(const Results& results, const Tally& tally) {
  Json report;
  for (const int bot : kBots) {
    report[kBotKeys[bot]] = {{"bot", results.conditions.bots[bot]}};
    report[kBotKeys[bot]].update(totals_json(tally.bot(bot)));
  }
  report["draws"] = tally.draws();
  report["pairs"] = tally.pairs();
  report["repeated_pairs"] = tally.repeated_pairs();
  report["pair_counts"] = tally.counts();
  report["margin"] = estimate_json(tally.margin());
  report["elo"] = estimate_json(tally.elo());
  if (tally.test()) {
    report["sprt"] = test_json(tally);
  } else {
    const std::optional<int> bot = tally.stronger();
    report["stronger"] = bot ? Json(kBotKeys[*bot]) : Json();
  }
  for (const int number : tally.game_numbers()) {
    report["games"].push_back(game_json(results.games.at(number)));
  }
  return write_json(report) + '\n';
}

}  // namespace plyground::arena
