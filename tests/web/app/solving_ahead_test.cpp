#include "web/app/solving_ahead.h"

#include <gtest/gtest.h>

#include "plyground/invisible/format.h"
#include "plyground/invisible/generate.h"
#include "plyground/study/invisible/solutions.h"
#include "plyground/study/link/link.h"
#include "web/app/editor.h"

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

TEST(SolvingAhead, ARunOfTypingKeepsTheSolutionOfItsStartAndFewOthers) {
  Host host;
  Workspace workspace;
  Editor editor(workspace, host);
  const auto text = [](int seed) { return write_decks(generate_decks(seed, 5)); };
  const auto kept = [](int seed) { return std::weak_ptr(solution_of(generate_decks(seed, 5))); };
  ASSERT_TRUE(editor.open({"", text(1)}, "", Origin::kPaste));
  const auto start = kept(1);
  editor.type({text(2)});
  const auto edited = kept(2);
  for (const int seed : {3, 4}) SolvingAhead().begin(text(seed));
  EXPECT_FALSE(start.expired());
  EXPECT_TRUE(edited.expired());
  EXPECT_EQ(kept(1).lock(), start.lock());
}

}  // namespace
}  // namespace plyground::web
