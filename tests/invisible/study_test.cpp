#include <gtest/gtest.h>

#include "plyground/invisible/generate.h"
#include "plyground/invisible/review.h"
#include "plyground/study/invisible/invisible_study.h"
#include "tests/invisible/samples.h"

namespace plyground::invisible {
namespace {

using study::InvisibleStudy;

void act_at_random(Random& random, InvisibleStudy& study) {
  const Solution solution(*study.decks());
  const Line line = random_line(random, solution.decks());
  const Player player = kPlayers[random.below(2)];
  const std::vector<std::function<void()>> actions{
      [&] { study.seek(random.below(20)); },
      [&] { study.select(solution, std::span(line).first(random.below(std::ssize(line)))); },
      [&] { study.unfold_levels(3); },
      [&] { study.unfold_best_line(solution); },
      [&] { study.fold(); },
      [&] { study.fold_others(); },
      [&] { study.replace_decks(Solution(aimed_case(random, 9))); },
      [&] { study.start_challenge(solution, player); },
      [&] { study.show_hints(true); },
      [&] { study.show_map_for(player); },
      [&] { study.set_speed(random.below(1'000)); },
      [&] { study.look_from({{random.below(3'000), -random.below(500), 1 << 30}}); },
      [&] { EXPECT_TRUE(study.compare(solution, "12\n", Misreading::kPasserLeads)); },
      [&] { EXPECT_TRUE(study.compare(solution, "1 pass\n2 play 1\n")); },
  };
  actions[random.below(std::ssize(actions))]();
}

TEST(InvisibleStudy, EveryOperationLeavesAStudyThatALinkRestores) {
  Random random(1);
  InvisibleStudy study;
  for (int round = 0; round < 1'500; ++round) {
    act_at_random(random, study);
    ASSERT_NE(study.tree().find(study.path()), Tree::kNone);
    ASSERT_TRUE(replay(*study.decks(), *study.line()).back().position.is_over());
    ASSERT_EQ(study::unpack_invisible(pack(study)), study) << round;
  }
}

TEST(InvisibleStudy, AlteredSectionsAreRefusedOrSound) {
  Random random(2);
  InvisibleStudy study;
  int refused = 0;
  for (int round = 0; round < 1'500; ++round) {
    act_at_random(random, study);
    study::Sections sections = pack(study);
    std::string& bytes = std::next(sections.begin(), random.below(std::ssize(sections)))->second;
    const int bit = random.below(8 * std::ssize(bytes));
    bytes[bit / 8] ^= 1 << bit % 8;
    const Result<InvisibleStudy> altered = study::unpack_invisible(sections);
    refused += altered ? 0 : 1;
    if (altered) {
      ASSERT_NE(altered->tree().find(altered->path()), Tree::kNone);
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(InvisibleStudy, ThePerfectPlayerNeverErrs) {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    const Solution solution(aimed_case(random, 12));
    const Player side = kPlayers[round % 2];
    InvisibleStudy study(solution);
    study.start_challenge(solution, side);
    while (study.cursor() < std::ssize(*study.line())) {
      const Position position = replay(solution.decks(), study.path()).back().position;
      ASSERT_EQ(position.mover, side);
      const bool plays = is_legal(solution.decks(), position, Move::kPlay) && random.chance(60);
      study.make_move(solution, plays ? Move::kPlay : Move::kPass);
    }
    for (const Mistake& mistake : review(solution, *study.line())) EXPECT_EQ(mistake.player, side);
  }
}

TEST(InvisibleStudy, AnEditKeepsThePlaceWhereItStillExists) {
  const Solution solution(decks_of("2 2  1 2  3 4"));
  InvisibleStudy study(solution);
  study.select(solution, line_of("cccc"));
  study.replace_decks(Solution(decks_of("2 2  1 9  3 4")));
  EXPECT_EQ(study.cursor(), 4);
  study.replace_decks(Solution(decks_of("1 2  1  3 4")));
  EXPECT_EQ(study.cursor(), 2);
  EXPECT_EQ(answer(study), "-6");
}

TEST(InvisibleStudy, AFullTreeMakesRoomForTheSelection) {
  const Solution solution(generate_decks(1, 50));
  InvisibleStudy study(solution);
  EXPECT_FALSE(study.unfold_levels(40));
  const Line far(100, Move::kPlay);
  study.select(solution, far);
  EXPECT_NE(study.tree().find(far), Tree::kNone);
}

}  // namespace
}  // namespace plyground::invisible
