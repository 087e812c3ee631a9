#include "web/app/lesson_control.h"

#include "plyground/study/lesson/questions.h"
#include "plyground/text/utf8.h"

namespace plyground::web {

using study::Lesson;
using study::LessonMoment;
using study::Progress;

Result<void> LessonControl::add() {
  Lesson lesson = *on_screen().lesson;
  PLY_CHECK(add_moment(lesson, on_screen()));
  edit(std::move(lesson));
  return {};
}

Result<void> LessonControl::retake() {
  Lesson lesson = *on_screen().lesson;
  PLY_CHECK(retake_moment(lesson, on_screen()));
  edit(std::move(lesson));
  return {};
}

void LessonControl::remove() {
  Lesson lesson = *on_screen().lesson;
  remove_moment(lesson);
  edit(std::move(lesson));
}

void LessonControl::move(int index) {
  Lesson lesson = *on_screen().lesson;
  move_moment(lesson, index);
  edit(std::move(lesson));
}

Result<void> LessonControl::ask(study::Question question) {
  study::Study changed = on_screen();
  PLY_CHECK(set_question(changed, question));
  edit(*changed.lesson);
  return {};
}

void LessonControl::set_horizon(int horizon) {
  Lesson lesson = *on_screen().lesson;
  lesson.moment().horizon = std::clamp(horizon, 1, territory::kMaxHorizon);
  edit(std::move(lesson));
}

Result<void> LessonControl::write(Text which, std::string text, bool continues_run) {
  const int limit = which == Text::kTitle ? Lesson::kMaxTitleBytes : LessonMoment::kMaxTextBytes;
  if (std::ssize(text) > limit || !is_utf8(text)) return fail({"lesson:text_too_long", limit});
  Lesson lesson = *on_screen().lesson;
  LessonMoment& moment = lesson.moment();
  (which == Text::kTitle  ? lesson.title
   : which == Text::kNote ? moment.note
                          : moment.explanation) = std::move(text);
  const bool joins = continues_run && typed_revision_ == workspace_.revision();
  edit(std::move(lesson), joins ? Workspace::Change::kFollowUp : Workspace::Change::kEdit);
  typed_revision_ = workspace_.revision();
  return {};
}

Result<void> LessonControl::go(int index, study::Role role) {
  return show(at_moment(on_screen(), index, role), Workspace::Change::kNavigation);
}

Result<void> LessonControl::restart() {
  return show(at_lesson_start(on_screen()), Workspace::Change::kEdit);
}

Result<void> LessonControl::reply(std::int64_t reply) {
  const Lesson& lesson = *on_screen().lesson;
  if (!lesson.asked_at) return {};
  PLY_TRY(const study::Study moment, moment_of(on_screen()));
  if (!shows_asked_case(on_screen())) return fail("lesson:other_case");
  if (const auto* match = std::get_if<study::TerritoryStudy>(&moment)) {
    const auto& board = std::get<study::TerritoryStudy>(on_screen());
    const territory::Orders orders = answered_turn(board, *lesson.asked_at);
    if (orders == territory::Orders{}) return fail("lesson:no_orders");
    marker_.start(host_, *match, orders, lesson.moment().horizon);
    marked_ = on_screen().lesson;
    return {};
  }
  return mark(is_right(moment, lesson.moment().question, reply));
}

Result<void> LessonControl::give_up() { return settle(Progress::kShown); }

std::optional<TurnMarker::Gains> LessonControl::poll() {
  if (!marking()) return std::nullopt;
  if (on_screen().lesson != marked_) marker_.cancel();
  const std::optional<TurnMarker::Gains> gains = marker_.poll();
  if (!gains || !mark(study::is_good_enough(gains->readers, gains->planners))) return std::nullopt;
  return gains;
}

void LessonControl::edit(Lesson lesson, Workspace::Change change) {
  Snapshot next = *workspace_.present();
  next.own = true;
  next.study.lesson = std::move(lesson);
  workspace_.commit(std::move(next), change);
}

Result<void> LessonControl::show(Result<study::Study> shown, Workspace::Change change) {
  Snapshot next = *workspace_.present();
  const bool loses_work = next.own && has_work_beyond_moment(next.study);
  PLY_TRY(next.study, std::move(shown));
  if (next.study.lesson->asked_at) next.source = {};  // it may end in a sample's output
  if (loses_work) {
    workspace_.fork(std::move(next));
  } else {
    workspace_.commit(std::move(next), change);
  }
  return {};
}

Result<void> LessonControl::settle(Progress progress) {
  study::Study settled = on_screen();
  Lesson lesson = *settled.lesson;
  if (lesson.moment().question == study::Question::kNone) return {};
  const int current = lesson.current;
  lesson.moment().progress = progress;
  settled.lesson = std::move(lesson);
  return show(at_moment(settled, current, study::Role::kReader), Workspace::Change::kEdit);
}

Result<void> LessonControl::mark(bool right) {
  if (right) return settle(Progress::kSolved);
  Snapshot next = *workspace_.present();
  Lesson lesson = *next.study.lesson;
  lesson.moment().misses = std::min(lesson.moment().misses + 1, LessonMoment::kMaxMisses);
  next.study.lesson = std::move(lesson);
  workspace_.commit(std::move(next), Workspace::Change::kFollowUp);
  return {};
}

}  // namespace plyground::web
