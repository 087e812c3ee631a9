#include "plyground/study/territory/workshop.h"

#include <gtest/gtest.h>

#include "plyground/study/code/detect.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "tests/study/territory/samples.h"

namespace plyground::study {
namespace {

using namespace territory;

const Orders kBuildUp{{{ActionType::kBuild, Direction::kUp}}};
const BotOutput kSaid{"score 12\n城", "It failed.", {{{1, 2}, {3, 4}, 0xabcdef, "go"}}, 77, 31};

/// A played match, and a second in which the program has had two turns and a variation.
TerritoryStudy workshop_study() {
  TerritoryStudy study = study_of(test::random_record(1, 4, {.width = 11}));
  study.code = std::optional(Code{CodeLanguage::kPython, "print(1)\n"});
  EXPECT_TRUE(start_bot_match(study, {"greedy"}));
  EXPECT_TRUE(play_program_turn(study, kBuildUp, kSaid));
  EXPECT_TRUE(play_turn(study, {}));
  EXPECT_TRUE(play_program_turn(study, {}, {.seed = 77}));
  seek(study, 0);
  EXPECT_TRUE(play_program_turn(study, {}, {.errors = "instead", .seed = 5}));
  return study;
}

TEST(Workshop, SeatsTheProgramInANewMatch) {
  TerritoryStudy study = workshop_study();
  const Field field = field_of(study.analysis());
  ASSERT_TRUE(start_bot_match(study, {"champion", false, false, "Champion"}));
  EXPECT_EQ(study.current, 2);
  EXPECT_EQ(field_of(study.analysis()), field);
  EXPECT_EQ(study.seating.bots, (std::array<std::string, 2>{"champion", "program"}));
  EXPECT_EQ(study.analysis().record->names, (std::array<std::string, 2>{"Champion", "main.py"}));

  for (const int seed : {1, 2}) {
    ASSERT_TRUE(start_bot_match(study, {"", true, true}));
    EXPECT_EQ(field_of(study.analysis()), generate_field(seed).field);
    EXPECT_EQ(request_seed(study.analysis()), 2 * seed);
  }
}

TEST(Workshop, AsksWithTheSeedThatTheTeamHadOnThatLine) {
  TerritoryStudy study = workshop_study();
  EXPECT_EQ(request_seed(study.analysis()), 1);
  seek(study, 0);
  EXPECT_EQ(request_seed(study.analysis()), 5);
  go_to(study, 2);
  EXPECT_EQ(request_seed(study.analysis()), 77);
}

TEST(Workshop, LinksHoldTheBotAndWhatItSaid) {
  TerritoryStudy study = workshop_study();
  ASSERT_TRUE(start_bot_match(study, {"program"}));
  ASSERT_TRUE(play_program_turn(study, kBuildUp, kSaid));
  const std::string link = write_link(study, "");
  EXPECT_EQ(std::get<TerritoryStudy>(read_link(link).value()), study) << link;

  Envelope envelope = unseal(link).value();
  envelope.sections[1] = pack(study_of(test::random_record(1, 4, {.width = 11})))[1];
  EXPECT_EQ(read_link(seal(envelope)).error().cause.kind, "link:damaged");
}

TEST(Workshop, AnEditOfTheTextKeepsTheBotAndTheOutputOfUnchangedTurns) {
  TerritoryStudy before = workshop_study();
  go_to(before, 3);
  Record typed = line_record(before.analysis());
  typed.match.turns[2] = kBuildUp;
  TerritoryStudy edited = study_of(typed);
  carry_over(before, edited);
  EXPECT_EQ(edited.code, before.code);
  EXPECT_EQ(**(*edited.analysis().tree)[1].output, kSaid);
  EXPECT_FALSE((*edited.analysis().tree)[3].output);
}

TEST(Workshop, ABotIsToldFromASolution) {
  for (const char* source : {R"(print(json.dumps({"turn": t, "actions": max(a, min(b))})))",
                             R"(cout << "{\"turn\":" << t << ",\"actions\":[";)"}) {
    EXPECT_EQ(infer_game(source).value().game, Game::kTerritory) << source;
  }
  EXPECT_FALSE(infer_game("actions = []; turn = 0"));
}

}  // namespace
}  // namespace plyground::study
