#include "web/app/answer_start.h"

#include "plyground/speed/judge_format.h"
#include "plyground/speed/rules.h"

namespace plyground::web {

std::string answer_start(const study::Study& study, std::size_t max_bytes) {
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  if (deals == nullptr) return study::answer(study).substr(0, max_bytes);
  std::string text;
  for (int index = 0; index < deals->size() && text.size() < max_bytes; ++index) {
    if (index > 0) text += '\n';
    text += speed::verdict(speed::play(deals->deal(index), deals->durations).winner);
  }
  return text.substr(0, max_bytes);
}

}  // namespace plyground::web
