#include "plyground/invisible/solver.h"

#include <set>

#include <gtest/gtest.h>

#include "plyground/invisible/counts.h"
#include "plyground/invisible/generate.h"
#include "tests/invisible/samples.h"
#include "tests/support/files.h"

namespace plyground::invisible {
namespace {

using test::Contestant;

/// Every deck of 1 to `most_cards` cards from a jammer and two scores.
std::vector<Deck> all_decks(std::size_t most_cards) {
  std::vector<Deck> decks(1);
  for (std::size_t next = 0; decks[next].size() < most_cards; ++next) {
    for (const Card card : {kJammer, Card{2}, Card{3}}) {
      Deck longer = decks[next];
      longer.push_back(card);
      decks.push_back(longer);
    }
  }
  decks.erase(decks.begin());
  return decks;
}

void expect_answers(const std::string& cases, std::size_t count, Points (*answer)(const Decks&)) {
  const std::vector<std::string> inputs = test::list_files(cases + "invisible", ".in");
  EXPECT_EQ(inputs.size(), count);
  for (const std::string& input : inputs) {
    const std::string expected = test::read_file(input.substr(0, input.size() - 2) + "out");
    EXPECT_EQ(answer(decks_of(test::read_file(input))), std::stoll(expected)) << input;
  }
}

TEST(InvisibleSolver, AnswersTheGoldenCasesAsTheTwinDoes) {
  expect_answers(test::kGoldenCases, 22, solve);
  expect_answers(test::kGoldenCases, 22,
                 [](const Decks& decks) -> Points { return twin_of(decks).value({}); });
}

TEST(InvisibleSolver, AnswersTheSharedCases) {
  SKIP_WITHOUT_SHARED_CASES();
  expect_answers(test::kSharedCases, 43, solve);
}

// Brute force is far slower under the sanitizers, where the solver takes no other path.
#ifdef NDEBUG
constexpr int kSmallDeck = 4;
#else
constexpr int kSmallDeck = 3;
#endif

TEST(InvisibleSolver, AgreesWithBruteForceOnEverySmallCase) {
  const std::vector<Deck> decks = all_decks(kSmallDeck);
  for (const Deck& first : decks) {
    for (const Deck& second : decks) {
      long long nodes = 0;
      ASSERT_EQ(solve({first, second}), twin_of({first, second}).brute_force({}, nodes))
          << write_decks({first, second});
      ASSERT_EQ(count_tree_nodes(sizes({first, second})).digits, static_cast<std::uint64_t>(nodes));
    }
  }
}

TEST(InvisibleSolver, AgreesWithTheTwinAcrossStrips) {
  Random random(1);
  for (const int columns : {7, 8, 9, 10, 63, 254, 255, 256, 257, 264, 600}) {
    const Decks decks{random_deck(random, 1 + columns % 7, 25, kMaxScore),
                      random_deck(random, columns, 25, kMaxScore)};
    const Points expected = twin_of(decks).value({});
    EXPECT_EQ(solve(decks), expected) << columns;
    const Solution solution(decks);
    EXPECT_EQ(lead(replay(decks, solution.best_line()).back().banked), expected) << columns;
  }
}

TEST(InvisibleSolver, FillsTilesWithTheWholeTablesValues) {
  Random random(2);
  for (const int columns : {255, 256, 263, 511, 512, 600}) {
    const Decks decks{random_deck(random, 520, 25, 99), random_deck(random, columns, 25, 99)};
    std::vector<Points> whole(std::size_t{2} * 521 * (columns + 1));
    for (Sweep sweep(decks); sweep.columns_left() > 0;)
      sweep.advance(decks, {whole.data(), 0, 521});
    const Solution in_steps(decks);
    while (!in_steps.is_filled()) in_steps.work_ahead();
    const Solution on_demand(decks);
    for (int row = 0; row <= 520; ++row) {
      for (int column = row % 7; column <= columns; column += 7) {
        const Player mover = kPlayers[column % 2];
        const Points expected = whole[(row * (columns + 1) + column) * 2 + column % 2];
        ASSERT_EQ(on_demand.empty_stack_value({row, column}, mover), expected);
        ASSERT_EQ(in_steps.empty_stack_value({row, column}, mover), expected);
      }
    }
  }
}

TEST(InvisibleSolver, KeepsAnswersBeyond32Bits) {
  EXPECT_EQ(solve({{Card{1}}, Deck(1'002, Card{1'000'000})}), -1'001'999'999);
  EXPECT_EQ(solve({Deck(kMaxCards, Card{kMaxScore}), {Card{1}}}), 49'999'999'999'999);
}

TEST(InvisibleSolver, ValuesEveryPositionAndMoveAsTheTwinDoes) {
  for_random_moves(
      300, 14,
      [](const Decks& decks, Contestant& twin, const State& state, const Contestant::Game& game,
         Move move) {
        const Solution solution(decks);
        const Points outcome = solution.outcome(state);
        EXPECT_EQ(outcome, lead(state.banked) + twin.value(game)) << write_decks(decks);
        const State next = after(decks, state, move);
        EXPECT_EQ(solution.outcome_after(state, outcome, move), solution.outcome(next));
        State end = state;
        for (const Move best : solution.best_line(state)) end = after(decks, end, best);
        EXPECT_EQ(lead(end.banked), outcome);
      });
}

TEST(InvisibleSolver, MistakesAddUpToTheDistanceFromTheAnswer) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Solution solution(aimed_case(random));
    const Line line = random_line(random, solution.decks());
    Points result = solution.answer();
    for (const Mistake& mistake : review(solution, line)) {
      EXPECT_GT(mistake.cost, 0);
      result -= seen_by(mistake.player, mistake.cost);
    }
    EXPECT_EQ(result, lead(replay(solution.decks(), line).back().banked));
    EXPECT_TRUE(review(solution, solution.best_line()).empty());
  }
}

TEST(InvisiblePerft, CountsNodesByFirstMove) {
  const Decks decks = generate_decks(1, 4);
  const Tree tree = whole_tree(decks);
  std::array<long long, 2> nodes{};
  for (int node = 1; node < tree.size(); ++node) ++nodes[static_cast<int>(tree.path_to(node)[0])];
  const Contestant twin = twin_of(decks);
  std::array<long long, 2> expected{};
  twin.brute_force(twin.after_play({}), expected[0]);
  twin.brute_force(twin.after_pass({}), expected[1]);
  EXPECT_EQ(nodes, expected);
  EXPECT_EQ(count_tree_nodes({1, 1}).digits, 27U);
}

TEST(InvisiblePerft, CountsDistinctPositions) {
  for (int first = 1; first <= 4; ++first) {
    for (int second = 1; second <= 4; ++second) {
      const Decks decks{Deck(first, Card{1}), Deck(second, kJammer)};
      const Tree tree = whole_tree(decks);
      std::set<Position> seen;
      for (const int node : tree.preorder()) {
        if (!tree[node].state.position.is_over()) seen.insert(tree[node].state.position);
      }
      EXPECT_EQ(count_positions(sizes(decks)), std::ssize(seen));
    }
  }
}

// The expected figures come from the plain recurrence in exact arithmetic.
TEST(InvisiblePerft, GivesHugeCountsAsMagnitudes) {
  EXPECT_EQ(scientific(count_tree_nodes({50, 50})), "3.44e47");
  EXPECT_EQ(scientific(count_tree_nodes({300, 1'000})), "9.67e457");
  EXPECT_FALSE(count_tree_nodes({50, 50}).is_exact());
}

}  // namespace
}  // namespace plyground::invisible
