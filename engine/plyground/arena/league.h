// What a tournament of any number of bots came to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plyground/arena/standings.h"
#include "plyground/arena/tally.h"

namespace plyground::arena {

class League {
 public:
  /// Every whole pair of `results`, up to the one that finishes the test if there is one. The test
  /// is of the first bot against the second.
  League(const Results& results, std::optional<SequentialTest> test);

  /// Numbered as by `Conditions::pairing`. The first has the test.
  const std::vector<Tally>& pairings() const { return pairings_; }
  int pairs() const { return static_cast<int>(games_.size()) / 2; }
  const std::vector<ListedGame>& games() const { return games_; }
  const Totals& totals(int bot) const { return totals_[bot]; }

  /// Ranked by rating.
  const Standings& standings() const { return standings_; }
  /// In Elo above the bots' average; nothing for a bot without games. Two bots share their
  /// `Tally::elo`, which may be infinite; more are rated as ratings.h says.
  const std::optional<Estimate>& rating(int bot) const { return ratings_[bot]; }
  bool understates_a_gap() const { return understates_a_gap_; }

 private:
  void rate(const Conditions& conditions);

  std::vector<Tally> pairings_;
  std::vector<ListedGame> games_;
  std::vector<Totals> totals_;
  Standings standings_{0, {}};
  std::vector<std::optional<Estimate>> ratings_;
  bool understates_a_gap_ = false;
};

/// The figures without the games, as docs/arena.md describes them.
Json league_json(const Results& results, const League& league);

/// The same with the games, as one line.
std::string report_json(const Results& results, const League& league);

}  // namespace plyground::arena
