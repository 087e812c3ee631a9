#include "plyground/territory/plans/match_review.h"

#include <cstdlib>
#include <utility>

#include "plyground/territory/phrases.h"

namespace plyground::territory {
namespace {

/// The area's cell that is nearest its centre.
Cell middle_of(const Bitboard& area) {
  const int count = area.count();
  int sum_x = 0;
  int sum_y = 0;
  area.for_each([&](Cell cell) {
    sum_x += cell.x;
    sum_y += cell.y;
  });
  Cell middle;
  int least = -1;
  area.for_each([&](Cell cell) {
    const int distance = std::abs(cell.x * count - sum_x) + std::abs(cell.y * count - sum_y);
    if (least >= 0 && distance >= least) return;
    least = distance;
    middle = cell;
  });
  return middle;
}

Message area_phrase(const TurnReview& turn) {
  const int cells = turn.area.count();
  const Message middle = cell_name(middle_of(turn.area));
  if (cells == 1) return {turn.castles == 1 ? "review:one_castle" : "review:one_cell", middle};
  if (turn.castles == 0) return {"review:cells", cells, middle};
  return {"review:cells_and_castles", cells, middle, turn.castles};
}

Message reason_for(const TurnReview& turn) {
  if (turn.benefit == Benefit::kSpread) return "review:spread";
  constexpr std::array kReasons{"review:gains_land", "review:keeps_land", "review:denies_land",
                                "review:takes_land"};
  const bool is_ours = turn.benefit == Benefit::kGainsLand || turn.benefit == Benefit::kKeepsLand;
  return {kReasons[static_cast<int>(turn.benefit) - 1],
          team_name(is_ours ? turn.team : other(turn.team)), area_phrase(turn)};
}

}  // namespace

int count_marks(const MatchReview& review, Team team, Grade grade) {
  int count = 0;
  for (const TurnReview& turn : review.turns)
    count += turn.team == team && turn.grade == grade ? 1 : 0;
  return count;
}

Message title(Grade grade) {
  constexpr std::array kTitles{"review:unmarked", "review:inaccuracy", "review:mistake",
                               "review:blunder"};
  return kTitles[static_cast<int>(grade)];
}

Message headline(const TurnReview& turn) {
  return {"review:headline", turn.turn + 1, team_name(turn.team), title(turn.grade), turn.loss};
}

std::vector<Message> explain(const TurnReview& turn) {
  const Action played = turn.played[turn.mason];
  int others = -1;
  for (int mason = 0; mason < kMaxMasons; ++mason)
    others += turn.played[mason] == turn.better[mason] ? 0 : 1;

  std::vector<Message> sentences;
  sentences.emplace_back(others > 0 ? "review:better_with_others" : "review:better", turn.mason + 1,
                         action_name(turn.better[turn.mason]), action_name(played), others);
  sentences.push_back(reason_for(turn));
  if (turn.outcome != Outcome::kSucceeded) {
    sentences.emplace_back("review:action_failed", action_name(played),
                           explain(played, turn.outcome));
  }
  return sentences;
}

Message explain(const RetryReview& retry) {
  switch (retry.verdict) {
    case RetryVerdict::kSolved:
      return {"review:retry_solved", retry.gain};
    case RetryVerdict::kImproved:
      return {"review:retry_improved", retry.gain, retry.loss};
    case RetryVerdict::kUnclear:
      return "review:retry_unclear";
    case RetryVerdict::kNoBetter:
      return "review:retry_no_better";
    case RetryVerdict::kWorse:
      return {"review:retry_worse", -retry.gain};
  }
  std::unreachable();
}

}  // namespace plyground::territory
