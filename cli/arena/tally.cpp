#include "cli/arena/tally.h"

#include "plyground/base/checksum.h"

namespace plyground::cli::arena {
namespace {

int half_points_of_a(const Game& game) {
  if (!game.winner()) return 1;
  return game.winner() == kBotA ? 2 : 0;
}

/// A link's payload holds the field and every move, and nothing of the seed or the machine.
std::uint32_t fingerprint(const Game& game) {
  return crc32(std::string_view(game.link).substr(game.link.find('#') + 1));
}

}  // namespace

Tally Tally::of(const Results& results, std::optional<SequentialTest> test) {
  Tally tally(test);
  for (int pair = 0; pair < results.planned_pairs; ++pair) {
    if (!results.has_pair(pair)) continue;
    tally.add(results, pair);
    if (tally.is_decided()) break;
  }
  return tally;
}

void Tally::add(const Results& results, int pair) {
  const Game& first = results.games.at(2 * pair);
  const Game& second = results.games.at(2 * pair + 1);
  add(first);
  add(second);
  if (!seen_pairs_.emplace(fingerprint(first), fingerprint(second)).second) return;
  ++counts_[half_points_of_a(first) + half_points_of_a(second)];
  margins_.push_back((first.margin() + second.margin()) / 2.0);
}

bool Tally::is_decided() const {
  return test_ && test_->verdict(counts_) != SequentialTest::Verdict::kUndecided;
}

void Tally::add(const Game& game) {
  game_numbers_.push_back(game.number);
  for (const int bot : kBots) {
    const Performance& performance = game.bots[bot];
    Totals& totals = bots_[bot];
    totals.wins += game.winner() == bot ? 1 : 0;
    totals.points += performance.score.total();
    totals.turns += performance.turns;
    totals.failed_actions += performance.failed_actions;
    totals.faults += performance.faults;
    totals.cpu_us += performance.cpu_us;
    if (performance.faults > 0 && !totals.first_faulty_game) totals.first_faulty_game = game.number;
  }
}

}  // namespace plyground::cli::arena
