#include "plyground/study/invisible/solutions.h"

#include <utility>

namespace plyground::study {

std::shared_ptr<const invisible::Solution> solution_of(const invisible::Decks& decks) {
  thread_local std::shared_ptr<const invisible::Solution> last;
  thread_local std::shared_ptr<const invisible::Solution> before_last;
  const auto is_wanted = [&decks](const auto& kept) { return kept && kept->decks() == decks; };
  if (is_wanted(last)) return last;
  std::swap(last, before_last);
  if (is_wanted(last)) return last;
  last.reset();  // so that the next table can take its memory
  return last = std::make_shared<const invisible::Solution>(decks);
}

}  // namespace plyground::study
