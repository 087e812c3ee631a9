#include "plyground/invisible/explain.h"

#include <gtest/gtest.h>

#include "tests/invisible/samples.h"

namespace plyground::invisible {
namespace {

using test::Contestant;
using Game = Contestant::Game;

/// The sentence for a move, worked out from what the twin's stack does.
Message expected_reason(const Contestant& twin, const Game& game, Move move) {
  const int mover = game.turn + 1;
  if (move == Move::kPass) {
    const Game next = twin.after_pass(game);
    if (twin.is_over(next)) return {"invisible:pass_ends", mover};
    if (next.passes > game.passes) return {"invisible:pass_counts", mover};
    return {"invisible:pass_banks", mover, twin.banks(game, 0), twin.banks(game, 1)};
  }
  const Game next = twin.after_play(game);
  if (const int card = next.stack.back().value; card != Contestant::kJammer) {
    return {"invisible:plays_score", mover, card, twin.banks(next, game.turn)};
  }
  const Points lost = twin.banks(game, next.turn) - twin.banks(next, next.turn);
  if (lost == 0) return {"invisible:plays_idle_jammer", mover};
  return {"invisible:plays_jammer", mover, next.turn + 1, lost};
}

TEST(InvisibleReasons, SayWhatEachMoveDoes) {
  for_random_moves(
      500, 12,
      [](const Decks& decks, Contestant& twin, const State& state, const Game& game, Move move) {
        EXPECT_EQ(explain_move(decks, state.position, move), expected_reason(twin, game, move));
      });
}

TEST(InvisibleReasons, SayWhetherAPassCounts) {
  for_random_moves(
      200, 8, [](const Decks&, Contestant& twin, const State& state, const Game& game, Move) {
        const std::array kinds{"invisible:ending_stack", "invisible:ending_two_left",
                               "invisible:ending_one_left"};
        EXPECT_EQ(explain_ending(state.position).kind, kinds.at(twin.after_pass(game).passes));
      });
}

TEST(InvisibleReasons, AccountForEveryCardOnTheStack) {
  for_random_moves(
      500, 12,
      [](const Decks& decks, Contestant& twin, const State& state, const Game& game, Move) {
        const std::vector<StackedCard> stack = stack_of(decks, state.position);
        ASSERT_EQ(stack.size(), game.stack.size());
        PerPlayer<Points> safe;
        Game below;
        for (const StackedCard& stacked : stack) {
          const int rival = static_cast<int>(opponent(stacked.owner));
          EXPECT_EQ(stacked.blocks, stacked.card.is_jammer() ? twin.banks(below, rival) : 0);
          below.stack.push_back(game.stack[below.stack.size()]);
          EXPECT_EQ(code_of(stacked.card), below.stack.back().value);
          if (explain_card(stacked).kind == "invisible:card_safe")
            safe[stacked.owner] += stacked.card.score;
        }
        EXPECT_EQ(safe, (PerPlayer<Points>{twin.banks(game, 0), twin.banks(game, 1)}));
      });
}

TEST(InvisibleReasons, NameTheWinner) {
  EXPECT_EQ(result_phrase(-7), Message("invisible:win", 2, 7));
  EXPECT_EQ(explain_state({}, 3), Message("invisible:max_node", Message("invisible:win", 1, 3)));
  EXPECT_EQ(result_phrase(0).kind, "invisible:draw");
}

}  // namespace
}  // namespace plyground::invisible
