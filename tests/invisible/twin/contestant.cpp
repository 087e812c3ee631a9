#include "tests/invisible/twin/contestant.h"

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace plyground::test {
namespace {

int read_number() {
  char word[16] = {};
  if (std::scanf("%15s", word) != 1) std::exit(EXIT_FAILURE);
  return static_cast<int>(std::strtol(word, nullptr, 10));
}

}  // namespace

int Contestant::run() {
  std::vector<int> first(read_number());
  std::vector<int> second(read_number());
  for (int& card : first) card = read_number();
  for (int& card : second) card = read_number();
  deal(first, second);
  std::printf("%lld\n", value({.turn = first_turn()}));
  return 0;
}

void Contestant::deal(std::vector<int> first, std::vector<int> second) {
  decks_[0] = std::move(first);
  decks_[1] = std::move(second);
  memory_.assign((size(0) + 1) * (size(1) + 1) * 4, std::nullopt);
}

Contestant::Game Contestant::after_play(Game game) const {
  game.passes = passes_after_play(game);
  const int place = place_in_deck(game.turn, game.used[game.turn]++);
  game.stack.push_back({game.turn, decks_[game.turn][place]});
  game.turn = 1 - game.turn;
  return game;
}

Contestant::Game Contestant::after_pass(Game game) const {
  if (pass_counts(game)) ++game.passes;
  game.turn = turn_after_pass(game);
  game.stack.clear();
  return game;
}

Contestant::Score Contestant::banks(const Game& game, int player) const {
  const int height = static_cast<int>(game.stack.size());
  Score total = 0;
  for (int card = 0; card < height; ++card) {
    bool counts = game.stack[card].owner == player;
    for (int other = height - 1; other >= 0 && counts; --other) {
      counts = game.stack[other].value != kJammer || !blocks(game, other, card);
    }
    if (counts) total += worth(game.stack[card].value);
  }
  return total;
}

template <typename Value>
Contestant::Score Contestant::best(const Game& game, Value value_of) const {
  if (is_over(game)) return 0;
  const Score passing = banks(game, 0) - banks(game, 1) + value_of(after_pass(game));
  if (!has_card(game)) return passing;
  const Score playing = value_of(after_play(game));
  if (!may_pass(game)) return playing;
  return (game.turn == 0) == (playing > passing) ? playing : passing;
}

Contestant::Score Contestant::value(const Game& game) {
  const auto recurse = [this](const Game& next) { return value(next); };
  if (!game.stack.empty() || is_over(game)) return best(game, recurse);
  std::optional<Score>& known =
      memory_[((game.used[0] * (size(1) + 1) + game.used[1]) * 2 + game.turn) * 2 + game.passes];
  if (!known) known = best(game, recurse);
  return *known;
}

Contestant::Score Contestant::brute_force(const Game& game, long long& nodes) const {
  ++nodes;
  return best(game, [&](const Game& next) { return brute_force(next, nodes); });
}

}  // namespace plyground::test
