#include "web/app/lesson_control.h"

#include <gtest/gtest.h>

#include "plyground/study/link/link.h"
#include "plyground/study/territory/operations.h"
#include "tests/web/support/driver.h"
#include "web/app/answer_lines.h"
#include "web/app/editor.h"
#include "web/app/programs.h"

namespace plyground::web {
namespace {

using study::Progress;
using study::Question;
using study::Role;

/// Best play gives 573, which no finished game near the root does.
constexpr const char* kDecks = "3 3\n411 207 -1\n13 32 900\n";
constexpr const char* kOtherDecks = "1 1\n5\n7\n";
constexpr const char* kAskedDeal = "5\nS3 S9 H4 D8 C2\n5\nH7 C5 D6 SK HQ\n0\n";

class LessonControlTest : public testing::Test {
 protected:
  void open(std::string_view text) {
    ASSERT_TRUE(editor.open({"", std::string(text)}, {}, Origin::kPaste));
  }
  void pose(Question question) {
    ASSERT_TRUE(control.add());
    ASSERT_TRUE(control.ask(question));
    ASSERT_TRUE(control.go(0, Role::kReader));
  }
  template <typename GameStudy, typename Change>
  void change(Change apply) {
    Snapshot next = *workspace.present();
    apply(std::get<GameStudy>(next.study));
    workspace.commit(std::move(next));
  }
  const study::Lesson& lesson() const { return *workspace.study()->lesson; }
  int document() const { return workspace.present()->document; }

  /// All that is drawn or spoken in a frame.
  std::string frame() {
    workspace.advance(driver.screen, 1);
    const FrameOutput& output = driver.screen.output();
    std::string all = output.texts + output.prose + output.news + output.explanation;
    for (const Control& each : output.controls) all += each.label + '\n';
    for (const Message& line : workspace.summary()) all += Catalogue::of(Language::kEnglish)(line);
    return all + answer_lines(*workspace.study(), 0, 1);
  }

  /// The same while pointing at everything that has a name, and after each control and key.
  std::string everything() {
    std::string all = frame();
    const FrameOutput first = driver.screen.output();
    for (const Mark& mark : first.marks) {
      driver.screen.move_pointer(mark.rect.centre());
      all += frame();
    }
    for (const Control& each : first.controls) {
      driver.screen.send({.key = "Enter", .control = each.id});
      all += frame();
    }
    for (const Shortcut& shortcut : first.shortcuts) {
      driver.screen.send({.key = shortcut.key});
      all += frame();
    }
    return all;
  }

  test::Driver driver{[](Ui&) {}, {.reduced_motion = true}};
  Workspace workspace;
  Editor editor{workspace, driver.screen.host};
  LessonControl control{workspace, driver.screen.host};
};

TEST_F(LessonControlTest, ARunOfKeystrokesIsOneStepOfUndo) {
  open(kDecks);
  ASSERT_TRUE(control.add());
  const int views = workspace.views();
  ASSERT_TRUE(control.write(LessonControl::Text::kNote, "a", true));
  ASSERT_TRUE(control.write(LessonControl::Text::kNote, "ab", true));
  EXPECT_FALSE(control.write(LessonControl::Text::kNote, std::string(3001, 'x'), true));
  EXPECT_EQ(workspace.views(), views);
  workspace.undo();
  EXPECT_EQ(lesson().moment().note, "");
  workspace.redo();
  EXPECT_EQ(lesson().moment().note, "ab");
}

TEST_F(LessonControlTest, TheLessonStaysThroughCodeTextFailuresAndStorage) {
  open(kDecks);
  ASSERT_TRUE(control.add());
  ASSERT_TRUE(open_code(workspace, {.text = "print(0)"}, study::Game::kInvisible));
  editor.type({"3 3\n411 207 -1\n13 32 90\n"});
  ASSERT_TRUE(open_failure(workspace, write_link(*study::read_study(kOtherDecks), "")));
  ASSERT_TRUE(editor.restore(editor.store()));
  ASSERT_EQ(lesson().size(), 1);
  ASSERT_TRUE(control.go(0, Role::kReader));
  EXPECT_EQ(workspace.input_text(), kDecks);
  EXPECT_TRUE(*code_of(*workspace.study()));
}

TEST_F(LessonControlTest, OnlyAnAuthorTakesTheLessonToAnotherCase) {
  open(kDecks);
  ASSERT_TRUE(control.add());
  editor.carries_lesson = true;
  open(kOtherDecks);
  ASSERT_TRUE(control.add());
  const int written = document();
  ASSERT_TRUE(control.go(0, Role::kAuthor));
  EXPECT_EQ(workspace.input_text(), kDecks);
  EXPECT_EQ(document(), written);
  editor.carries_lesson = false;
  open(kOtherDecks);
  EXPECT_EQ(lesson().size(), 0);
}

TEST_F(LessonControlTest, WorkThatIsInNoMomentStaysBehind) {
  open(kDecks);
  ASSERT_TRUE(control.add());
  editor.type({"3 3\n411 207 -1\n13 32 90\n"});
  const int edited = document();
  ASSERT_TRUE(control.go(0, Role::kReader));
  EXPECT_NE(document(), edited);
}

TEST_F(LessonControlTest, NothingGivesAValueAwayUntilItIsFound) {
  open(kDecks);
  const std::string value = study::answer(*workspace.study());
  ASSERT_EQ(value, "573");
  pose(Question::kValue);
  EXPECT_FALSE(everything().contains(value));
  EXPECT_EQ(std::get<study::InvisibleStudy>(*workspace.study()).panel(),
            study::InvisibleStudy::Panel::kTable);
  ASSERT_TRUE(control.reply(572));
  EXPECT_EQ(lesson().moment().misses, 1);
  EXPECT_FALSE(frame().contains(value));
  ASSERT_TRUE(control.reply(573));
  EXPECT_EQ(lesson().moment().progress, Progress::kSolved);
  EXPECT_TRUE(frame().contains(value));
  workspace.undo();
  EXPECT_FALSE(frame().contains(value));
}

TEST_F(LessonControlTest, SteppingDoesNotFollowBestPlayInAQuestion) {
  open(kDecks);
  pose(Question::kBestMove);
  for (const char* key : {"ArrowRight", "End", " "}) {
    driver.screen.send({.key = key});
    frame();
    EXPECT_EQ(std::get<study::InvisibleStudy>(*workspace.study()).cursor(), 0);
  }
}

TEST_F(LessonControlTest, NothingGivesTheResultAwayDuringAGame) {
  open(std::string(kDecks) + "Sample Output\n573\n");
  for (int panel = 0; panel <= static_cast<int>(study::InvisibleStudy::Panel::kSteps); ++panel) {
    change<study::InvisibleStudy>([&](study::InvisibleStudy& game) {
      game.start_challenge(invisible::Solution(*game.decks()), invisible::Player::kFirst);
      game.show_panel(static_cast<study::InvisibleStudy::Panel>(panel));
    });
    EXPECT_FALSE(frame().contains("573")) << panel;
  }
}

TEST_F(LessonControlTest, NothingOfSpeedShowsBeyondTheQuestion) {
  open(kAskedDeal);
  const speed::Trace trace = std::get<study::SpeedStudy>(*workspace.study()).trace();
  change<study::SpeedStudy>([](study::SpeedStudy& deal) { deal.cursor_ms = 600; });
  pose(Question::kNextEvent);
  const std::string all = everything();
  EXPECT_FALSE(all.contains("wins"));
  EXPECT_FALSE(all.contains(grouped(trace.events.back().time_ms)));
  driver.screen.send({.key = "End"});
  frame();
  EXPECT_EQ(std::get<study::SpeedStudy>(*workspace.study()).cursor_ms, 600);
  ASSERT_TRUE(control.give_up());
  EXPECT_TRUE(frame().contains("wins"));
}

TEST_F(LessonControlTest, OtherDurationsShowNoOriginalGameInAQuestion) {
  open(kAskedDeal);
  change<study::SpeedStudy>([](study::SpeedStudy& deal) {
    deal.durations.left_ms = 701;
    deal.cursor_ms = 600;
  });
  pose(Question::kNextEvent);
  EXPECT_FALSE(frame().contains("Original"));
  driver.screen.send({.key = "End"});
  frame();
  EXPECT_EQ(std::get<study::SpeedStudy>(*workspace.study()).cursor_ms, 600);
}

TEST_F(LessonControlTest, AReplyAboutAnEditedCaseIsNotMarked) {
  open(kDecks);
  pose(Question::kValue);
  editor.type({kOtherDecks});
  EXPECT_FALSE(control.reply(-2));
  EXPECT_EQ(lesson().moment().misses, 0);
  ASSERT_TRUE(control.go(0, Role::kReader));
  ASSERT_TRUE(control.reply(573));
  EXPECT_EQ(lesson().moment().progress, Progress::kSolved);
}

TEST_F(LessonControlTest, ThePlannerMarksATurn) {
  using namespace territory;
  Record record;
  record.match = {.field = {5, 5}, .turn_limit = 10};
  Position& start = record.match.start;
  start.mason_count = 1;
  start.masons = {{{Cell{2, 2}}, {Cell{4, 4}}}};
  for (const Cell wall : {Cell{1, 2}, Cell{3, 2}, Cell{2, 3}}) start.walls[0].insert(wall);
  workspace.commit({workspace.new_document(), true, study::study_of(record)});
  pose(Question::kBestMove);
  EXPECT_FALSE(control.reply(0));
  const Snapshot posed = *workspace.present();
  everything();
  driver.frame();
  EXPECT_EQ(std::ranges::count(driver.sent, "job", &HostMessage::topic), 0)
      << "a search was offered";
  workspace.commit(posed);

  const auto answer = [&](Action action) {
    change<study::TerritoryStudy>([&](study::TerritoryStudy& match) { match.pending = {action}; });
    EXPECT_TRUE(control.reply(0));
    driver.frame();
    driver.run_jobs();
    return control.poll().value();
  };
  EXPECT_EQ(answer({ActionType::kMove, Direction::kUp}).readers, 0);
  EXPECT_TRUE(lesson().asked_at);
  const TurnMarker::Gains gains = answer({ActionType::kBuild, Direction::kUp});
  EXPECT_EQ(gains.readers, 40);
  EXPECT_EQ(gains.planners, 40);
  EXPECT_EQ(lesson().moment().progress, Progress::kSolved);
}

}  // namespace
}  // namespace plyground::web
