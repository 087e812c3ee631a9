#include <gtest/gtest.h>

#include "plyground/study/lesson/lesson_section.h"
#include "plyground/study/lesson/moments.h"
#include "plyground/study/lesson/questions.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/study/territory/operations.h"
#include "plyground/text/json.h"
#include "tests/support/files.h"

namespace plyground::study {
namespace {

using invisible::Move;

Study example(const std::string& name) {
  return read_study(test::read_file("assets/examples/" + name + ".txt")).value();
}

void add(Study& study, const std::string& note, Question question = Question::kNone) {
  Lesson lesson = *study.lesson;
  ASSERT_TRUE(add_moment(lesson, study));
  lesson.moment().note = note;
  study.lesson = std::move(lesson);
  ASSERT_TRUE(set_question(study, question));
}

std::string notes_of(const Lesson& lesson) {
  std::string all;
  for (const LessonMoment& moment : lesson.moments) all += moment.note;
  return all;
}

std::string_view refusal(const Result<void>& result) {
  return result ? "" : result.error().cause.kind;
}

/// Plain minimax.
invisible::Points value_of(const invisible::Decks& decks, const invisible::State& state) {
  if (state.position.is_over()) return lead(state.banked);
  const invisible::Points pass = value_of(decks, after(decks, state, Move::kPass));
  if (!is_legal(decks, state.position, Move::kPlay)) return pass;
  const invisible::Points play = value_of(decks, after(decks, state, Move::kPlay));
  return state.position.mover == invisible::Player::kFirst ? std::max(play, pass)
                                                           : std::min(play, pass);
}

TEST(Lesson, AMomentHoldsAllTheDealsThatFitAndElseTheOneInView) {
  const speed::Deal deal = std::get<SpeedStudy>(example("speed/01-a-close-game")).deal(0);
  // Far too many, just too many, and nearly so.
  for (const int cards : {600'000, 500'000, 300'000}) {
    speed::DealList deals;
    while (deals.size() * deal.size() < cards) deals.push_back(deal);
    const int kept = cards < 400'000 ? deals.size() : 1;
    Study study = SpeedStudy{.originals = std::move(deals)};
    Lesson lesson;
    ASSERT_TRUE(add_moment(lesson, study));
    study.lesson = lesson;
    EXPECT_EQ(std::get<SpeedStudy>(moment_of(study).value()).size(), kept);
    EXPECT_EQ(has_work_beyond_moment(study), kept == 1);
  }
}

TEST(Lesson, SurvivesItsLinkAndAnEditInEveryGame) {
  const std::pair<const char*, Question> games[]{{"speed/01-a-close-game", Question::kNextEvent},
                                                 {"invisible/01-first-look", Question::kValue},
                                                 {"territory/03-play-a-bot", Question::kBestMove}};
  for (const auto& [name, question] : games) {
    Study study = example(name);
    add(study, "<b>最初</b>\nsecond line");
    add(study, "asks", question);
    const Study posed = at_moment(study, 1, Role::kReader).value();
    EXPECT_TRUE(posed.lesson->asked_at);
    for (const Study& each : {study, posed}) {
      const Study read = read_link(write_link(each, "")).value();
      EXPECT_EQ(describe(read), describe(each));
      EXPECT_TRUE(read.lesson == each.lesson);
    }
    Study edited = read_study(input_text(study)).value();
    carry_over(study, edited);
    EXPECT_TRUE(edited.lesson == study.lesson);
    EXPECT_EQ(pack_game(at_moment(posed, 0, Role::kReader).value()), pack_game(study));
  }
}

TEST(Lesson, RepeatsNoCaseInItsLink) {
  Study study = example("territory/01-close-match");
  const std::size_t bare = write_link(study, "").size();
  for (int turn = 0; turn < 10; ++turn) {
    seek(std::get<TerritoryStudy>(study), turn);
    add(study, "");
  }
  EXPECT_LT(write_link(study, "").size(), bare + 200);
}

TEST(Lesson, RefusesEveryCutOfItsSection) {
  Study study = example("invisible/01-first-look");
  add(study, "note", Question::kBestMove);
  Envelope envelope = unseal(write_link(study, "")).value();
  for (std::string& section = envelope.sections[kLessonTag]; !section.empty();) {
    section.pop_back();
    EXPECT_FALSE(read_link(seal(envelope)));
  }
}

TEST(Lesson, IsReorderedAndShortened) {
  Study study = example("speed/01-a-close-game");
  for (const char* note : {"a", "b", "c"}) add(study, note);
  Lesson lesson = *study.lesson;
  move_moment(lesson, 0);
  EXPECT_EQ(notes_of(lesson), "cab");
  study.lesson = lesson;
  add(study, "d");
  lesson = *study.lesson;
  EXPECT_EQ(notes_of(lesson), "cdab");
  remove_moment(lesson);
  EXPECT_EQ(lesson.moment().note, "a");
  while (lesson.size() < Lesson::kMaxMoments) ASSERT_TRUE(add_moment(lesson, study));
  EXPECT_EQ(refusal(add_moment(lesson, study)), "lesson:full");
  while (lesson.size() > 0) remove_moment(lesson);
  EXPECT_TRUE(lesson == Lesson{});
}

TEST(Lesson, AsksNothingWhereThereIsNothingToAsk) {
  Study decks = read_study("1 1\n5\n7\n").value();
  auto& game = std::get<InvisibleStudy>(decks);
  game.select(invisible::Solution(*game.decks()), std::vector{Move::kPlay, Move::kPlay});
  EXPECT_EQ(refusal(check_question(decks, Question::kBestMove)), "lesson:only_move");
  EXPECT_EQ(refusal(check_question(decks, Question::kValue)), "");
  EXPECT_EQ(refusal(check_question(decks, Question::kNextEvent)), "lesson:other_game");
  game.seek(100);
  EXPECT_EQ(refusal(check_question(decks, Question::kValue)), "lesson:game_over");
  Study deal = example("speed/01-a-close-game");
  std::get<SpeedStudy>(deal).cursor_ms = 1'000'000;
  EXPECT_EQ(refusal(check_question(deal, Question::kNextEvent)), "lesson:game_over");
}

TEST(LessonQuestions, InvisibleIsMarkedAsPlainMinimaxWould) {
  Study study = read_study("3 2\n30 -1 45\n20 -1\n").value();
  auto& game = std::get<InvisibleStudy>(study);
  const invisible::Decks decks = *game.decks();
  const invisible::Solution solution(decks);
  game.unfold_levels(6);
  const invisible::Tree tree = game.tree();
  for (int node = 0; node < tree.size(); ++node) {
    game.select(solution, tree.path_to(node));
    if (!check_question(study, Question::kValue)) continue;
    const invisible::Points value = value_of(decks, tree[node].state);
    EXPECT_TRUE(is_right(study, Question::kValue, value));
    EXPECT_FALSE(is_right(study, Question::kValue, value + 1));
    if (!check_question(study, Question::kBestMove)) continue;
    for (const Move move : invisible::kMoves) {
      EXPECT_EQ(is_right(study, Question::kBestMove, static_cast<int>(move)),
                value_of(decks, after(decks, tree[node].state, move)) == value);
    }
  }
}

TEST(LessonQuestions, SpeedOffersExactlyOneEventOfTheNextInstant) {
  for (const char* name :
       {"speed/01-a-close-game", "speed/09-photo-finish", "speed/11-whole-pack"}) {
    Study study = example(name);
    auto& deal = std::get<SpeedStudy>(study);
    const speed::Trace trace = deal.trace();
    for (deal.cursor_ms = 0; deal.cursor_ms < trace.events.back().time_ms; deal.cursor_ms += 250) {
      const auto next =
          std::ranges::upper_bound(trace.events, deal.cursor_ms, {}, &speed::Event::time_ms);
      int right = 0;
      for (int index = 0; const speed::Event& choice : event_choices(trace, deal.cursor_ms)) {
        const bool happens = std::ranges::any_of(trace.events, [&](const speed::Event& event) {
          return event.time_ms == next->time_ms && event.robot == choice.robot &&
                 event.action == choice.action && event.card == choice.card;
        });
        EXPECT_EQ(is_right(study, Question::kNextEvent, index++), happens);
        right += happens ? 1 : 0;
      }
      EXPECT_EQ(right, 1) << name << " at " << deal.cursor_ms;
      EXPECT_GE(event_choices(trace, deal.cursor_ms).size(), 2) << name << " at " << deal.cursor_ms;
    }
  }
}

TEST(LessonQuestions, APosedTreeIsUnfoldedAlikeOnEveryBranch) {
  Study study = example("invisible/08-long-game");
  pose_question(study);
  const invisible::Tree tree = std::get<InvisibleStudy>(study).tree();
  for (int node = 0; node < tree.size(); ++node) {
    EXPECT_EQ(tree[node].is_unfolded(),
              tree[node].depth < 3 && !tree[node].state.position.is_over());
  }
}

TEST(LessonQuestions, APosedMatchEndsAtTheCursor) {
  Study study = example("territory/01-close-match");
  auto& match = std::get<TerritoryStudy>(study);
  seek(match, 7);
  match.tab = TerritoryTab::kReview;
  const territory::Position position = cursor_moment(match).position;
  EXPECT_EQ(pose_question(study), 7);
  EXPECT_EQ(deepest_turn(match.analysis()), 7);
  EXPECT_EQ(match.tab, TerritoryTab::kMoves);
  EXPECT_TRUE(cursor_moment(match).position == position);
}

}  // namespace
}  // namespace plyground::study
