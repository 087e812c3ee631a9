// Between the dynamic programme and the annealing: which loops to try, and in what company.
#pragma once

#include <vector>

#include "plyground/territory/planner/draft.h"
#include "plyground/territory/planner/planner.h"

namespace plyground::territory::planner {

/// Complete drafts from the loops of several horizons, best first. There is at least one.
std::vector<Draft> make_drafts(const Site& site, const PlanOptions& options);

/// Whether two areas have so much in common that plans for them are variants of one idea.
bool are_alike(const Bitboard& a, const Bitboard& b);

/// Sorts drafts by merit, and keeps the first `count` that close different areas.
void keep_best(std::vector<Draft>& drafts, int count);

}  // namespace plyground::territory::planner
