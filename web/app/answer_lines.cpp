#include "web/app/answer_lines.h"

#include "plyground/study/lesson/moments.h"

namespace plyground::web {

int count_answer_lines(const study::Study& study) {
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  return deals != nullptr && !hides_answer(study) ? deals->size() : 1;
}

std::string answer_lines(const study::Study& study, int first, int count) {
  if (hides_answer(study)) return "?";
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  return deals != nullptr ? answer(*deals, first, count) : study::answer(study);
}

}  // namespace plyground::web
