// The link's section for a lesson, which is the same in every game. docs/lessons.md gives the
// layout.
#pragma once

#include "plyground/study/lesson/lesson.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

inline constexpr Tag kLessonTag = 129;

/// `on_screen` is the rest of the link, with which the first moment mostly shares its case.
std::string pack_lesson(const Lesson& lesson, const Sections& on_screen);

/// The moments' views are decoded only when they are shown.
Result<Lesson> unpack_lesson(std::string_view section, Game game, const Sections& on_screen);

/// All but the moments' views.
Json describe(const Lesson& lesson);

}  // namespace plyground::study
