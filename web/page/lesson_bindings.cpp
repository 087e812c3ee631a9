#include "web/page/lesson_bindings.h"

#include "plyground/study/lesson/lesson_section.h"
#include "plyground/study/lesson/questions.h"
#include "plyground/study/link/link.h"
#include "plyground/text/json.h"
#include "web/app/question_texts.h"

namespace plyground::web {
namespace {

const study::Lesson& lesson_on(const Page& page) { return *page.workspace.study()->lesson; }

/// The current question's choices or its solution, a line each.
std::string question_lines(Page& page, bool solution) {
  const study::Question question = lesson_on(page).moment().question;
  const Result<study::Study> moment = moment_of(*page.workspace.study());
  if (question == study::Question::kNone || !moment || !check_question(*moment, question))
    return {};
  return page.lines_of(solution ? tell_solution(*moment, question)
                                : reply_choices(*moment, question));
}

/// Empty if a moment cannot be read.
std::string link_to_start(const study::Study& study, const std::string& address) {
  const Result<study::Study> start = at_lesson_start(study);
  return start ? write_link(*start, address) : "";
}

/// The link to a lesson of moments that are given as links.
std::string compose_lesson(Page& /*page*/, std::string title, const Page::Value& moments) {
  study::Lesson lesson{std::move(title)};
  Result<study::Study> shown;
  for (const Page::Value& moment : moments) {
    shown = study::read_link(moment["link"].as<std::string>());
    if (!shown || !add_moment(lesson, *shown)) return {};
    lesson.moment().note = moment["note"].as<std::string>();
    lesson.moment().explanation = moment["explanation"].as<std::string>();
    lesson.moment().question = static_cast<study::Question>(moment["question"].as<int>());
    lesson.moment().horizon = moment["horizon"].as<int>();
  }
  shown->lesson = std::move(lesson);
  return link_to_start(*shown, "");
}

Page::Value poll_mark(Page& page) {
  const std::optional<TurnMarker::Gains> gains = page.lesson.poll();
  if (!gains) return Page::Value::undefined();
  Page::Value value = Page::Value::object();
  value.set("readers", gains->readers);
  value.set("planners", gains->planners);
  return value;
}

void bind_writing(const emscripten::class_<Page>& page) {
  page.function(
          "addMoment", +[](Page& p) { return p.fault_of(p.lesson.add()); })
      .function(
          "retakeMoment", +[](Page& p) { return p.fault_of(p.lesson.retake()); })
      .function(
          "removeMoment", +[](Page& p) { p.lesson.remove(); })
      .function(
          "moveMoment", +[](Page& p, int index) { p.lesson.move(index); })
      .function(
          "setQuestion",
          +[](Page& p, int question) {
            return p.fault_of(p.lesson.ask(static_cast<study::Question>(question)));
          })
      .function(
          "setHorizon", +[](Page& p, int horizon) { p.lesson.set_horizon(horizon); })
      .function(
          "writeLesson",
          +[](Page& p, int which, std::string text, bool continues_run) {
            return p.fault_of(p.lesson.write(static_cast<LessonControl::Text>(which),
                                             std::move(text), continues_run));
          })
      .function("carryLesson", +[](Page& p, bool carries) { p.editor.carries_lesson = carries; });
}

}  // namespace

void bind_lessons(const emscripten::class_<Page>& page) {
  bind_writing(page);
  page.function(
          "countMoments", +[](Page& p) { return p.workspace.study() ? lesson_on(p).size() : 0; })
      .function(
          "lessonEdits", +[](Page& p) { return p.workspace.lesson_edits(); })
      .function(
          "lesson", +[](Page& p) { return write_json(describe(lesson_on(p))); })
      .function(
          "lessonTitle", +[](Page& p) { return lesson_on(p).title; })
      .function(
          "lessonLink",
          +[](Page& p, const std::string& address) {
            return link_to_start(with_code(*p.workspace.study(), {}), address);
          })
      .function("composeLesson", &compose_lesson)
      .function("questionLines", &question_lines)
      .function(
          "goToMoment",
          +[](Page& p, int index, bool as_author) {
            return p.fault_of(
                p.lesson.go(index, as_author ? study::Role::kAuthor : study::Role::kReader));
          })
      .function(
          "restartLesson", +[](Page& p) { return p.fault_of(p.lesson.restart()); })
      .function(
          "reply",
          +[](Page& p, double reply) {
            return p.fault_of(p.lesson.reply(static_cast<std::int64_t>(reply)));
          })
      .function(
          "giveUp", +[](Page& p) { return p.fault_of(p.lesson.give_up()); })
      .function("pollMark", &poll_mark)
      .function(
          "isMarking", +[](Page& p) { return p.lesson.marking(); })
      .function("hidesAnswer", +[](Page& p) { return hides_answer(*p.workspace.study()); });
}

}  // namespace plyground::web
