// Games among any bots, counted by bot, opponent, field and side.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plyground/territory/score.h"
#include "plyground/text/json_fwd.h"

namespace plyground::arena {

/// A game of a tournament, or a record. Arrays are by side, the first mover first.
struct ListedGame {
  int number = 0;
  std::string field;
  std::optional<int> seed;
  std::array<int, 2> bots{};
  std::array<territory::Score, 2> scores;
  std::array<int, 2> faults{};
  bool is_finished = true;  // or else it has no winner, and does not count

  /// The side that leads.
  std::optional<int> leader() const { return territory::leader(scores[0], scores[1]); }
};

/// Some games, as one side saw them.
struct GameCount {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  std::int64_t lead = 0;  // in points, over them all

  void add(const ListedGame& game, int side);

  int games() const { return wins + draws + losses; }
  /// These two are means, and 0 for no games. A win scores 1, and a draw a half.
  double score() const;
  double margin() const;

  bool operator==(const GameCount&) const = default;
};

struct BotCounts {
  GameCount all;
  std::array<GameCount, 2> by_side;
  std::map<int, GameCount> against;  // by opponent
};

struct FieldCounts {
  GameCount first_mover;
  std::map<int, GameCount> bots;
};

struct Standings {
  /// Ranks the bots by their score, and then their margin.
  Standings(int bot_count, std::span<const ListedGame> games);

  std::vector<BotCounts> bots;
  std::vector<int> ranking;  // the best bot first
  GameCount first_mover;
  std::map<std::string, FieldCounts> fields;  // by name
};

/// {"ranking", "bots", "first_mover", "fields"}, as docs/arena.md describes them.
Json standings_json(std::span<const std::string> names, const Standings& standings);

}  // namespace plyground::arena
