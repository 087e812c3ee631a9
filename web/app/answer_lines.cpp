#include "web/app/answer_lines.h"

#include "plyground/speed/batch.h"
#include "plyground/speed/judge_format.h"
#include "plyground/study/lesson/moments.h"

namespace plyground::web {

int count_answer_lines(const study::Study& study) {
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  return deals != nullptr && !hides_answer(study) ? deals->size() : 1;
}

std::string answer_lines(const study::Study& study, int first, int count) {
  if (hides_answer(study)) return "?";
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  if (deals == nullptr) return study::answer(study);
  std::string text;
  speed::Batch batch(deals->durations, [&text](const speed::Outcome& outcome) {
    if (!text.empty()) text += '\n';
    text += speed::answer_line(outcome.winner);
  });
  for (int index = first; index < deals->size() && index - first < count; ++index) {
    batch.add(deals->deal(index));
  }
  batch.finish();
  return text;
}

}  // namespace plyground::web
