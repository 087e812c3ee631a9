#include <algorithm>

#include "plyground/territory/review/advisers.h"
#include "plyground/territory/review/checks.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::territory::review {
namespace {

/// Plays the champion from `finding.turn` to `closed_at` against a planner that plans afresh each
/// turn, so that a defence counts only if the attacker cannot simply go round it.
Position defend(const History& history, int closed_at, Finding& finding) {
  Position position = history.positions[finding.turn];
  Defender defender(history.match);
  for (int left = (closed_at - finding.turn) / 2; left > 0; --left) {
    play(history.field(), position, finding.line.emplace_back(defender.answer(position)));
    const Plan attack = quick_plan(history.field(), position, left);
    finding.line.push_back(attack.turns.empty() ? Orders{} : attack.turns.front());
    play(history.field(), position, finding.line.back());
  }
  return position;
}

}  // namespace

std::optional<Finding> find_unanswered_threat(const History& history, int turn) {
  const Field& field = history.field();
  const Position& before = history.positions[turn];
  const Position& after = history.positions[turn + 1];
  const Team attacker = before.mover;
  const Team victim = other(attacker);
  const Bitboard area = after.enclosed[attacker] - before.enclosed[attacker];
  if (area_swing(field, area, attacker, before, after) < history.least_size) return std::nullopt;

  // The last chance is the most telling, so the search goes backwards.
  for (int back = 1; back <= history.horizon && turn + 1 - 2 * back >= 0; ++back) {
    Finding finding{FindingKind::kUnansweredThreat, victim, turn + 1 - 2 * back};
    const Position defended = defend(history, turn + 1, finding);
    if (finding.line.front() == history.match.turns[finding.turn]) continue;
    finding.area = area - defended.enclosed[attacker];
    finding.size = std::min(area_swing(field, finding.area, attacker, defended, after),
                            lead(field, defended, victim) - lead(field, after, victim));
    if (finding.size >= history.least_size) return finding;
  }
  return std::nullopt;
}

}  // namespace plyground::territory::review
