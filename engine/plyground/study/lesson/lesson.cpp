#include "plyground/study/lesson/lesson.h"

#include <algorithm>
#include <utility>

namespace plyground::study {

bool fits_a_moment(const Sections& view) {
  std::size_t bytes = 0;
  for (const auto& [tag, contents] : view) bytes += contents.size();
  return bytes <= LessonMoment::kMaxViewKib << 10;
}

void move_moment(Lesson& lesson, int index) {
  index = std::clamp(index, 0, lesson.size() - 1);
  while (lesson.current != index) {
    const int next = lesson.current + (index > lesson.current ? 1 : -1);
    std::swap(lesson.moment(), lesson.moments[next]);
    lesson.current = next;
  }
}

void remove_moment(Lesson& lesson) {
  lesson.moments.erase(lesson.moments.begin() + lesson.current);
  lesson.current = std::min(lesson.current, lesson.size() - 1);
  lesson.asked_at.reset();
  if (lesson.moments.empty()) lesson = {};
}

void forget_answers(Lesson& lesson) {
  for (LessonMoment& moment : lesson.moments) {
    moment.progress = Progress::kUnanswered;
    moment.misses = 0;
  }
}

}  // namespace plyground::study
