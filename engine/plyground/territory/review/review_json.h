#pragma once

#include <functional>
#include <optional>
#include <string>

#include "plyground/territory/plans/match_review.h"
#include "plyground/text/json_fwd.h"

namespace plyground::territory {

/// Which marked turns to list.
struct FindingFilter {
  std::optional<Team> team;
  int least_loss = 0;

  bool admits(const TurnReview& turn) const {
    return turn.is_marked() && turn.team == team.value_or(turn.team) && turn.loss >= least_loss;
  }
};

/// {"turns", "values", "losses", "accuracy", "deciding", "findings"}, as docs/review.md describes
/// them, with teams and masons counted from 1.
Json review_json(const MatchReview& review, int mason_count, const FindingFilter& filter,
                 const std::function<std::string(const Message&)>& say);

}  // namespace plyground::territory
