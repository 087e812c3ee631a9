#include "plyground/study/lesson/moments.h"

#include "plyground/study/lesson/questions.h"
#include "plyground/study/link/link.h"
#include "plyground/study/territory/operations.h"

namespace plyground::study {
namespace {

/// Spares packing a long list. A card takes over four bits on average, and an event more.
bool is_plainly_too_large(const Study& study) {
  const auto* deals = std::get_if<SpeedStudy>(&study);
  if (deals == nullptr) return false;
  int room = 2 * (LessonMoment::kMaxViewKib << 10);
  for (int index = 0; index < deals->size() && room >= 0; ++index) {
    room -= (*deals->originals)[index].size();
    if (deals->printout) room -= std::ssize(deals->printout->of(index).events);
  }
  return room < 0;
}

/// Of too many deals or matches, only the one in view is taken.
Result<Sections> view_of(const Study& shown) {
  if (lacks_field(shown)) return fail("lesson:needs_field");
  Sections view =
      pack_game(is_plainly_too_large(shown) ? current_case_alone(shown).value_or(shown) : shown);
  if (!fits_a_moment(view)) view = pack_game(current_case_alone(shown).value_or(shown));
  if (!fits_a_moment(view)) return fail({"lesson:too_large", LessonMoment::kMaxViewKib});
  return view;
}

}  // namespace

Result<void> add_moment(Lesson& lesson, const Study& shown) {
  if (lesson.size() == Lesson::kMaxMoments) return fail({"lesson:full", Lesson::kMaxMoments});
  PLY_TRY(Sections view, view_of(shown));
  const int place = lesson.moments.empty() ? 0 : lesson.current + 1;
  lesson.moments.emplace_back().view = std::move(view);
  lesson.current = lesson.size() - 1;
  lesson.asked_at.reset();
  move_moment(lesson, place);
  return {};
}

Result<void> retake_moment(Lesson& lesson, const Study& shown) {
  PLY_CHECK(check_question(shown, lesson.moment().question));
  PLY_TRY(lesson.moment().view, view_of(shown));
  lesson.asked_at.reset();
  return {};
}

Result<Study> moment_of(const Study& study) {
  return unpack_game(game_of(study), *study.lesson->moment().view);
}

Result<void> set_question(Study& study, Question question) {
  PLY_TRY(const Study shown, moment_of(study));
  PLY_CHECK(check_question(shown, question));
  Lesson lesson = *study.lesson;
  lesson.moment().question = question;
  lesson.moment().progress = Progress::kUnanswered;
  lesson.moment().misses = 0;
  lesson.asked_at.reset();
  study.lesson = std::move(lesson);
  return {};
}

Result<Study> at_moment(const Study& study, int index, Role role) {
  Lesson lesson = *study.lesson;
  lesson.current = std::clamp(index, 0, lesson.size() - 1);
  lesson.asked_at.reset();
  const LessonMoment& moment = lesson.moment();
  PLY_TRY(Study shown, unpack_game(game_of(study), *moment.view));
  if (role == Role::kReader && moment.question != Question::kNone) {
    PLY_CHECK(check_question(shown, moment.question));
    if (moment.progress == Progress::kUnanswered) {
      lesson.asked_at = pose_question(shown);
    } else {
      show_answer(shown, moment.horizon);
    }
  }
  shown.lesson = std::move(lesson);
  return with_code(std::move(shown), code_of(study));
}

Result<Study> at_lesson_start(Study study) {
  study.lesson = study.lesson.with(forget_answers);
  return at_moment(study, 0, Role::kReader);
}

bool shows_asked_case(const Study& study) {
  Result<Study> posed = moment_of(study);
  if (!posed || !check_question(*posed, study.lesson->moment().question)) return false;
  const int cursor = pose_question(*posed);
  const auto* match = std::get_if<TerritoryStudy>(&study);
  if (match == nullptr) return same_input(*posed, study);
  // Turns that are tried after the question are replies, and not another case.
  TerritoryStudy board = *match;
  seek(board, cursor);
  const auto& asked = std::get<TerritoryStudy>(*posed);
  return field_of(board.analysis()) == field_of(asked.analysis()) &&
         cursor_moment(board).position == cursor_moment(asked).position;
}

bool has_work_beyond_moment(const Study& study) {
  if (study.lesson->asked_at) return !shows_asked_case(study);
  const Result<Study> moment = moment_of(study);
  if (!moment) return true;
  Study bare = with_code(study, {});
  bare.lesson = {};
  return count_work(bare) > count_work(*moment) || !same_input(bare, *moment);
}

bool hides_answer(const Study& study) {
  const bool asking = study.lesson->asked_at.has_value();
  if (const auto* deals = std::get_if<SpeedStudy>(&study)) {
    return asking || (deals->duel() != nullptr && !speed::outcome(deals->trace()));
  }
  const auto* decks = std::get_if<InvisibleStudy>(&study);
  // Territory's answer is the score so far.
  return decks != nullptr && (asking || (decks->playing() && !decks->challenge()->hints));
}

}  // namespace plyground::study
