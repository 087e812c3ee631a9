// The operations on a lesson that involve the study on screen. Each keeps the person's code.
#pragma once

#include "plyground/study/study.h"

namespace plyground::study {

/// Puts what `shown` shows in a new moment after the current one.
Result<void> add_moment(Lesson& lesson, const Study& shown);

/// Puts it in the current moment instead, if that moment's question can be asked of it.
Result<void> retake_moment(Lesson& lesson, const Study& shown);

/// The study that the current moment holds.
Result<Study> moment_of(const Study& study);

/// Makes the current moment a question, or no longer one. A failure changes nothing.
Result<void> set_question(Study& study, Question question);

/// An author sees a moment as it was taken. A reader sees its question, or else its answer.
enum class Role : std::uint8_t { kAuthor, kReader };

/// The study at one of its lesson's moments.
Result<Study> at_moment(const Study& study, int index, Role role);

/// The study as a new reader should get it: at the first moment, with no question answered.
Result<Study> at_lesson_start(Study study);

/// Whether the case on screen is still the one that the current moment asks about.
bool shows_asked_case(const Study& study);

/// Whether the screen holds a case or work that the current moment could not bring back.
bool has_work_beyond_moment(const Study& study);

/// Whether the judge's answer would give away a question or a game that is open.
bool hides_answer(const Study& study);

}  // namespace plyground::study
