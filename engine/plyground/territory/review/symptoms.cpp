#include "plyground/territory/review/symptoms.h"

#include "plyground/territory/review/comparison.h"

namespace plyground::territory::review {
namespace {

/// Whether the action changes nothing, or is a step that the mason's next turn takes back.
bool is_idle(const Match& match, std::span<const Position> positions, int turn, int mason) {
  const Position& before = positions[turn];
  Orders without = match.turns[turn];
  without[mason] = {};
  if (have_same_effect({match.field, before, match.turn_limit}, match.turns[turn], without))
    return true;
  if (match.turns[turn][mason].type != ActionType::kMove) return false;
  const auto place_after = [&](int turns) { return positions[turns].masons[before.mover][mason]; };
  if (place_after(turn + 1) == place_after(turn)) return true;
  return turn + 3 < std::ssize(positions) && place_after(turn + 3) == place_after(turn);
}

bool is_demolished_at_once(const Match& match, std::span<const Position> positions, int turn,
                           int mason) {
  const Action action = match.turns[turn][mason];
  if (action.type != ActionType::kBuild || turn + 2 >= std::ssize(positions)) return false;
  const Team team = positions[turn].mover;
  const Cell cell = neighbour(positions[turn].masons[team][mason], action.direction);
  return (positions[turn + 1].walls[team] - positions[turn].walls[team] -
          positions[turn + 2].walls[team])
      .contains(cell);
}

Cause cause_of(const Match& match, std::span<const Position> positions, int turn, int mason) {
  if (is_idle(match, positions, turn, mason)) return Cause::kIdleMasons;
  if (is_demolished_at_once(match, positions, turn, mason)) return Cause::kDemolishedWalls;
  const int played = positions[turn].turn;
  if (played * kPhaseParts < match.turn_limit) return Cause::kOpening;
  if ((match.turn_limit - played) * kPhaseParts <= match.turn_limit) return Cause::kLastTurns;
  return Cause::kOther;
}

}  // namespace

Symptoms::Symptoms(const Match& match, std::span<const Position> positions, Team team)
    : actions_(match.turns.size()), conceded_(positions.size()) {
  const Team them = other(team);
  for (int turn = static_cast<int>(match.turns.size()) - 1; turn >= 0; --turn) {
    conceded_[turn] = conceded_[turn + 1];
    const Bitboard won = positions[turn + 1].territory[them] - positions[turn].territory[them];
    if (won.count() >= kLargeLoopCells) {
      conceded_[turn] |= won;
      ++counts_[static_cast<int>(Cause::kLargeLoops)];
    }
    if (positions[turn].mover != team) continue;
    for (int mason = 0; mason < match.start.mason_count; ++mason) {
      actions_[turn][mason] = cause_of(match, positions, turn, mason);
      ++counts_[static_cast<int>(actions_[turn][mason])];
    }
  }
}

Cause Symptoms::of_loss(int turn, int mason, Cell cell) const {
  const Cause cause = of_action(turn, mason);
  if (cause == Cause::kIdleMasons || cause == Cause::kDemolishedWalls) return cause;
  return conceded_[turn].contains(cell) ? Cause::kLargeLoops : cause;
}

}  // namespace plyground::territory::review
