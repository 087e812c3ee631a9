#include "tests/territory/bots/training/starts.h"

#include <algorithm>

#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/search/shapes.h"
#include "plyground/territory/search/team_distances.h"

namespace plyground::territory::network {

Match Starts::next() {
  if (random_.chance(30)) return any_field();
  Match match = any_middle();
  if (random_.chance(60)) add_unfinished_ring(match);
  match.turn_limit = std::min(match.turn_limit, match.start.turn + random_.between(20, 50));
  return match;
}

Match Starts::any_field() {
  constexpr std::array kSides{11, 11, 13, 13, 13, 15, 15, 17, 21};
  const int side = kSides[random_.below(kSides.size())];
  const int masons = random_.between(2, std::min(kMaxMasons, side / 3 + 1));
  Match match = !fields_.empty() && random_.chance(20)
                    ? fields_[random_.below(static_cast<int>(fields_.size()))]
                    : generate_field(random_.next(), {.width = side, .masons = masons});
  match.turn_limit = std::max(20, match.turn_limit + random_.between(-10, 10));
  return match;
}

Match Starts::any_middle() {
  constexpr int kGames = 16;
  constexpr int kUses = 6;  // of each position, as it costs more than a game of the network's
  if (middles_.empty()) {
    for (int game = 0; game < kGames; ++game) {
      Match match = any_field();
      std::array<BotSettings, 2> seats{{{.seed = random_.next()}, {.seed = random_.next()}}};
      while (match.start.turn < match.turn_limit * 3 / 4) {
        middles_.insert(middles_.end(), kUses, match);
        BotSettings& seat = seats[match.start.mover];
        const Decision decision = casual_bot({match.field, match.start, match.turn_limit}, seat);
        seat.memory = decision.memory;
        play(match.field, match.start, decision.orders);
      }
    }
    random_.shuffle(middles_);
  }
  Match match = std::move(middles_.back());
  middles_.pop_back();
  return match;
}

void Starts::add_unfinished_ring(Match& match) {
  const Field& field = match.field;
  Position& position = match.start;
  const Team team = random_.below(2);
  const Bitboard free = interior_of(field) - position.walls[team] - position.enclosed[team];
  const Cell mason = position.masons[team][random_.below(position.mason_count)];
  const Bitboard near = free & box({mason.x - 3, mason.y - 3}, {mason.x + 3, mason.y + 3});
  if (near.empty()) return;
  Bitboard area = grown(only(any_of(near, random_)), free, random_.between(1, 4));
  area = grown(area, area | field.castles);
  (border_of(area) - field.castles - position.walls[other(team)] -
   mason_cells(position, other(team)))
      .for_each([&](Cell cell) {
        if (field.contains(cell) && random_.chance(65)) position.walls[team].insert(cell);
      });
  settle(field, position);
}

}  // namespace plyground::territory::network
