#include "plyground/study/invisible/solutions.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace plyground::study {

std::shared_ptr<const invisible::Solution> solution_of(const invisible::Decks& decks) {
  thread_local std::vector<std::weak_ptr<const invisible::Solution>> made;
  thread_local std::shared_ptr<const invisible::Solution> last;
  thread_local std::shared_ptr<const invisible::Solution> before_last;
  std::erase_if(made, [](const auto& each) { return each.expired(); });
  const auto known = std::ranges::find_if(
      made, [&decks](const auto& each) { return each.lock()->decks() == decks; });
  std::shared_ptr<const invisible::Solution> wanted = known == made.end() ? nullptr : known->lock();
  if (wanted && wanted == last) return wanted;
  before_last = std::move(last);  // first, so that a new table can take the oldest's memory
  if (!wanted) made.push_back(wanted = std::make_shared<const invisible::Solution>(decks));
  return last = wanted;
}

}  // namespace plyground::study
