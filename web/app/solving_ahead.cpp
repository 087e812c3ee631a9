#include "web/app/solving_ahead.h"

#include <tuple>
#include <utility>

#include "plyground/study/invisible/solutions.h"
#include "plyground/study/study.h"

namespace plyground::web {

bool SolvingAhead::begin(std::string_view text) {
  const std::optional<invisible::Decks> decks = study::decks_in(text);
  if (!decks) return false;
  std::shared_ptr<const invisible::Solution> solution = study::solution_of(*decks);
  if (solution->is_swept()) return false;
  solution_ = std::move(solution);
  return true;
}

bool SolvingAhead::advance() {
  if (!solution_) return false;
  if (!solution_->is_swept()) {
    solution_->work_ahead();
    return true;
  }
  std::ignore = solution_->best_line();  // fills the tiles that opening reads
  solution_.reset();
  return false;
}

}  // namespace plyground::web
