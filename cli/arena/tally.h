#pragma once

#include <optional>
#include <set>
#include <vector>

#include "cli/arena/results.h"
#include "cli/arena/statistics.h"

namespace plyground::cli::arena {

/// One bot's games, added up.
struct Totals {
  int wins = 0;
  std::int64_t points = 0;
  std::int64_t turns = 0;
  std::int64_t failed_actions = 0;
  std::int64_t faults = 0;
  std::int64_t cpu_us = 0;
  std::optional<int> first_faulty_game;
};

/// Whole pairs, added up in the order of their numbers.
class Tally {
 public:
  explicit Tally(std::optional<SequentialTest> test) : test_(test) {}

  /// Every whole pair of `results`, up to the one that decides the test if there is one.
  static Tally of(const Results& results, std::optional<SequentialTest> test);

  void add(const Results& results, int pair);

  const std::optional<SequentialTest>& test() const { return test_; }
  bool is_decided() const;

  const std::vector<int>& game_numbers() const { return game_numbers_; }
  int games() const { return static_cast<int>(game_numbers_.size()); }
  int draws() const { return games() - bots_[kBotA].wins - bots_[kBotB].wins; }
  const Totals& bot(int index) const { return bots_[index]; }

  /// Bots that ignore the seed play the same pair again and again. That is no new evidence, so
  /// `counts` and `margins` take each distinct pair once.
  int repeated_pairs() const { return games() / 2 - static_cast<int>(margins_.size()); }
  const PairCounts& counts() const { return counts_; }
  /// For each pair, A's lead in points a game.
  const std::vector<double>& margins() const { return margins_; }

 private:
  void add(const Game& game);

  std::optional<SequentialTest> test_;
  std::vector<int> game_numbers_;
  std::array<Totals, 2> bots_;
  std::set<std::pair<std::uint32_t, std::uint32_t>> seen_pairs_;
  PairCounts counts_{};
  std::vector<double> margins_;
};

}  // namespace plyground::cli::arena
