#include <algorithm>
#include <tuple>

#include "plyground/territory/review/advisers.h"
#include "plyground/territory/review/checks.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::territory::review {
namespace {

/// An area that the team closes within this many more of its turns was put off, not missed.
constexpr int kGraceTurns = 5;

/// What the team's recorded turns gain, measured as a plan is: against an opponent who stays.
int recorded_gain(const History& history, int turn, int own_turns) {
  const Position& before = history.positions[turn];
  std::vector<Orders> turns;
  turns.reserve(own_turns);
  for (int own = 0; own < own_turns; ++own) turns.push_back(history.match.turns[turn + 2 * own]);
  const Position after = play_unopposed(history.field(), before, before.mover, turns);
  return lead(history.field(), after, before.mover) - lead(history.field(), before, before.mover);
}

/// The part of a plan's area that the team never came to hold in the turns that followed.
Bitboard area_missed(const History& history, int turn, const Plan& plan) {
  const int own_turns = static_cast<int>(plan.turns.size()) + kGraceTurns;
  Bitboard missed = plan.closed;
  for (int later = turn + 1; later <= std::min(turn + 2 * own_turns, history.last_turn());
       ++later) {
    missed -= history.positions[later].enclosed[plan.team];
  }
  return missed;
}

std::optional<Finding> check_plan(const History& history, int turn, const Plan& plan) {
  const Field& field = history.field();
  const Position& before = history.positions[turn];
  Finding finding{.team = plan.team, .turn = turn, .area = area_missed(history, turn, plan)};
  const int unopposed = area_swing(field, finding.area, plan.team, before,
                                   play_unopposed(field, before, plan.team, plan.turns));
  const int over_record = plan.gain - recorded_gain(history, turn, std::ssize(plan.turns));
  if (std::min(unopposed, over_record) < history.least_size) return std::nullopt;

  Position position = before;
  Defender defender(history.match);
  for (const Orders& orders : plan.turns) {
    if (position.mover != plan.team) {
      play(field, position, finding.line.emplace_back(defender.answer(position)));
    }
    play(field, position, finding.line.emplace_back(orders));
  }
  const int opposed = area_swing(field, finding.area, plan.team, before, position);
  if (opposed >= history.least_size) {
    finding.size = std::min(opposed, over_record);
    finding.area &= position.enclosed[plan.team];
  } else {
    finding.kind = FindingKind::kStoppableEnclosure;
    finding.size = std::min(unopposed, over_record);
  }
  return finding;
}

}  // namespace

bool outranks(const Finding& a, const Finding& b) {
  const auto rank = [](const Finding& finding) {
    return std::tuple(finding.kind, -finding.size, finding.line.size());
  };
  return rank(a) < rank(b);
}

std::optional<Finding> find_missed_enclosure(const History& history, int turn) {
  const int recorded = (history.last_turn() - turn + 1) / 2;
  std::optional<Finding> best;
  for (int horizon = 1; horizon <= std::min(history.horizon, recorded); ++horizon) {
    const Plan plan = quick_plan(history.field(), history.positions[turn], horizon);
    std::optional<Finding> finding = check_plan(history, turn, plan);
    if (finding && (!best || outranks(*finding, *best))) best = std::move(finding);
  }
  return best;
}

}  // namespace plyground::territory::review
