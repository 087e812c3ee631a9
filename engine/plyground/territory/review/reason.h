// Why a marked turn lost points, and which of the marked turns decided the match.
#pragma once

#include "plyground/territory/review/comparison.h"

namespace plyground::territory::review {

/// Sets the benefit, the area and its castles, from how the board ends after each of the turns.
void find_benefit(const Situation& situation, const Ownership& after_better,
                  const Ownership& after_played, TurnReview& turn);

/// The mason whose better action gains most when the others do as they did.
int mason_to_blame(const Situation& situation, const Orders& played, const Orders& better,
                   int playouts);

/// The marked turns that moved the chance of winning most. One that repeats another's lesson comes
/// after all that do not.
std::vector<int> deciding_turns(const MatchReview& review, const Bonus& bonus);

}  // namespace plyground::territory::review
