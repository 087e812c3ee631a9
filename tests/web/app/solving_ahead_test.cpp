#include "web/app/solving_ahead.h"

#include <gtest/gtest.h>

#include "plyground/invisible/format.h"
#include "plyground/invisible/generate.h"
#include "plyground/study/invisible/solutions.h"
#include "plyground/study/link/link.h"

namespace plyground::web {
namespace {

using invisible::generate_decks;
using study::solution_of;

void forget_solutions() {
  for (const int cards : {1, 2}) solution_of(generate_decks(0, cards));
}

TEST(SolvingAhead, SweepsACaseOrALinkInStepsThatOpeningNeedNotRepeat) {
  const invisible::Decks decks = generate_decks(1, 800);
  const std::string text = write_decks(decks);
  for (const std::string& given : {text, write_link(study::read_study(text).value(), "")}) {
    forget_solutions();
    SolvingAhead solving;
    ASSERT_TRUE(solving.begin(given));
    int steps = 0;
    while (solving.advance()) ++steps;
    EXPECT_EQ(steps, 800 / invisible::Sweep::kStepColumns);
    EXPECT_TRUE(solution_of(decks)->is_swept());
    EXPECT_FALSE(solving.begin(given));
    EXPECT_EQ(answer(study::read_study(given).value()), std::to_string(solve(decks)));
  }
}

TEST(SolvingAhead, HasNoStepForAnythingElse) {
  SolvingAhead solving;
  const std::string too_long = write_decks(generate_decks(1, invisible::kMaxCardsExplored + 1));
  for (const std::string text :
       {"", "1 1 5 3", "1 SA 1 H2", "300 300 1", "#AAAA", too_long.c_str()})
    EXPECT_FALSE(solving.begin(text)) << text.substr(0, 20);
  EXPECT_FALSE(solving.advance());
}

TEST(SolvingAhead, KeepsTheDecksFromBeforeARunOfEdits) {
  const auto before = solution_of(generate_decks(1, 5));
  std::weak_ptr<const invisible::Solution> last_edit;
  for (int seed = 2; seed < 5; ++seed) {
    const auto edited = solution_of(generate_decks(seed, 5));
    EXPECT_TRUE(last_edit.expired());
    EXPECT_EQ(solution_of(before->decks()), before);
    last_edit = edited;
  }
}

}  // namespace
}  // namespace plyground::web
