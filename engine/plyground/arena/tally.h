#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "plyground/arena/results.h"
#include "plyground/arena/statistics.h"

namespace plyground::arena {

/// One bot's games, added up.
struct Totals {
  int wins = 0;
  std::int64_t points = 0;
  std::int64_t turns = 0;
  std::int64_t failed_actions = 0;
  std::int64_t faults = 0;
  std::int64_t cpu_us = 0;
  std::optional<int> first_faulty_game;

  void add(const GameResult& game, int seat);
};

/// The whole pairs between two bots, in the order of their numbers. Every pair counts, however it
/// ended: to leave out those that repeat another would favour the bot whose wins vary more.
class Tally {
 public:
  explicit Tally(std::optional<SequentialTest> test) : test_(test) {}

  /// Those of the first two bots, up to the one that finishes the test if there is one.
  static Tally of(const Results& results, std::optional<SequentialTest> test);

  void add(const Results& results, int pair);

  const std::optional<SequentialTest>& test() const { return test_; }
  SequentialTest::Hypothesis accepted_hypothesis() const;
  /// Whether the test has accepted a hypothesis, or has given up on games that only repeat.
  bool is_finished() const;

  const std::vector<int>& game_numbers() const { return game_numbers_; }
  int games() const { return static_cast<int>(game_numbers_.size()); }
  int pairs() const { return games() / 2; }
  int draws() const { return games() - bots_[kBotA].wins - bots_[kBotB].wins; }
  const Totals& bot(int index) const { return bots_[index]; }

  const PairCounts& counts() const { return all_.counts; }
  int repeated_pairs() const { return pairs() - static_cast<int>(distinct_pairs_.size()); }
  /// Whether some field has been played again, and always move for move, as by bots that ignore the
  /// seed. One pair a field is then all the evidence there is, so the tally claims no more than
  /// those would. That can withhold a verdict, but never gives or turns one.
  bool only_repeats() const {
    return !varied_ && !first_on_field_.empty() && pairs() > std::ssize(first_on_field_);
  }

  /// Of the pairs that are evidence apart from each other.
  const PairCounts& independent_counts() const {
    return only_repeats() ? first_seed_.counts : all_.counts;
  }

  Estimate elo() const;
  /// A's lead in points a game.
  Estimate margin() const;
  /// The bot that is shown to be stronger, if either is.
  std::optional<int> stronger() const;

 private:
  using MoveChecksums = std::pair<std::uint32_t, std::uint32_t>;

  struct PairSample {
    PairCounts counts{};
    std::vector<double> margins;

    void add(const GameResult& first, const GameResult& second);
  };

  void add(const GameResult& game);

  std::optional<SequentialTest> test_;
  std::vector<int> game_numbers_;
  std::array<Totals, 2> bots_;
  PairSample all_;
  PairSample first_seed_;  // the first pair on each field, if fields are given
  std::map<std::size_t, MoveChecksums> first_on_field_;
  bool varied_ = false;
  std::set<MoveChecksums> distinct_pairs_;
};

/// Parts of a report. An infinite bound is null.
Json estimate_json(const Estimate& estimate);
Json totals_json(const Totals& totals);
Json test_json(const Tally& tally);

/// The figures and the games of a tally of at least one pair, as one line of JSON.
std::string report_json(const Results& results, const Tally& tally);

}  // namespace plyground::arena
