#include "tests/territory/bots/support/games.h"

#include <algorithm>

#include "plyground/territory/bots/roster.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::test {

using namespace territory;

Game play_game(const Match& match, Seat first_team, Seat second_team, std::uint64_t seed) {
  const std::array bots{find_bot(first_team.bot).value(), find_bot(second_team.bot).value()};
  std::array<BotSettings, 2> settings{{{seed, first_team.budget}, {seed + 1, second_team.budget}}};
  Game game{.end = match.start};
  while (game.end.turn < match.turn_limit) {
    const Team team = game.end.mover;
    const Decision decision = bots[team]({match.field, game.end, match.turn_limit}, settings[team]);
    settings[team].memory = decision.memory;
    game.turns.push_back(decision.orders);
    for (const Outcome outcome : play(match.field, game.end, decision.orders)) {
      if (outcome != Outcome::kSucceeded) ++game.failed_actions[team];
    }
  }
  for (const Team team : kTeams) game.totals[team] = score(match.field, game.end, team).total();
  return game;
}

Match cluttered_match(Random& random, int longest_side) {
  const FieldOptions options{.width = random.between(kMinSide, longest_side),
                             .height = random.between(kMinSide, longest_side),
                             .masons = random.between(1, kMaxMasons)};
  Match match = generate_field(random.next(), options);
  const int density = random.below(70);
  (match.field.cells() - match.field.castles).for_each([&](Cell cell) {
    if (random.chance(density)) match.start.walls[random.below(2)].insert(cell);
  });
  match.start.mover = random.below(2);
  settle(match.field, match.start);
  return match;
}

}  // namespace plyground::test
