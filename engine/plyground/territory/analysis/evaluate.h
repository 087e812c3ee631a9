// Who is winning: Monte Carlo evaluation of a position. docs/analysis.md explains it.
#pragma once

#include <functional>
#include <vector>

#include "plyground/territory/analysis/estimate.h"
#include "plyground/territory/bots/bot.h"
#include "plyground/territory/plans/ownership.h"

namespace plyground::territory {

inline constexpr int kMaxLines = 6;
inline constexpr int kMaxAnalysisBudget = 100'000;

struct AnalysisOptions {
  int budget = kStandardBudget;  // percent of the standard work: 1 to kMaxAnalysisBudget
  int lines = 3;                 // how many to give at most, which changes nothing else
  int threads = 1;               // likewise changes nothing
};

/// One way to play this turn. Values are final margins for team 0, whoever is to move.
struct Line {
  int value = 0;
  /// Both teams' turns to the end, the mover's first: the playout that ended nearest the value.
  std::vector<Orders> turns;

  bool operator==(const Line&) const = default;
};

struct Evaluation {
  Team mover = 0;
  int value = 0;            // the best line's
  int win = 0;              // team 0's chance out of kCertain, with a draw as half
  std::vector<Line> lines;  // the best for the mover first; none once the match is over
  int playouts = 0;         // that it rests on
  int noise = 0;            // the standard error of `value`, from luck alone
  Ownership ownership;      // at the end, after the best turn or one as good

  bool operator==(const Evaluation&) const = default;
};

/// `on_progress` is given a better evaluation after each round of playouts, and stops the search
/// by returning false. Otherwise equal arguments give equal results in every build.
Evaluation evaluate(const Situation& situation, const AnalysisOptions& options = {},
                    const std::function<bool(const Evaluation&)>& on_progress = {});

/// The same for someone who is watching. It begins with rough answers from a quick policy, the
/// first almost at once, and replaces their playouts round by round. A budget of 0 stops after the
/// roughest, and a larger one begins with the same reports as a smaller. Reports its result too.
Evaluation deepen_evaluation(const Situation& situation, const AnalysisOptions& options,
                             const std::function<void(const Evaluation&)>& on_progress);

}  // namespace plyground::territory
