#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/bot.h"
#include "plyground/territory/match.h"

namespace plyground::test {

struct Seat {
  std::string_view bot;
  int budget = territory::kStandardBudget;
};

struct Game {
  territory::Position end;
  std::array<int, 2> totals{};
  std::array<int, 2> failed_actions{};
  std::vector<territory::Orders> turns;
};

/// Plays from the match's start to its turn limit, passing each bot its memory.
Game play_game(const territory::Match& match, Seat first_team, Seat second_team,
               std::uint64_t seed = 1);

/// A start of any size with walls strewn about as an editor might leave them, even under masons.
territory::Match cluttered_match(Random& random, int longest_side);

}  // namespace plyground::test
