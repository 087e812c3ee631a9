#include "plyground/territory/review/reason.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "plyground/territory/search/shapes.h"

namespace plyground::territory::review {
namespace {

/// A cell belongs to an area if its chance changes by this much, and by half as much as any.
constexpr int kLeastChange = 20;

struct Area {
  Bitboard cells;
  int points = 0;
};

/// The connected cells whose chances of being `owner`'s fall by most points from one map to the
/// other.
Area greatest_fall(const Field& field, Team owner, const Ownership& from, const Ownership& to) {
  const auto fall = [&](Cell cell) {
    return from.territory_percent(owner, cell) - to.territory_percent(owner, cell);
  };
  int least = kLeastChange;
  field.cells().for_each([&](Cell cell) { least = std::max(least, fall(cell) / 2); });
  Bitboard left;
  field.cells().for_each([&](Cell cell) {
    if (fall(cell) >= least) left.insert(cell);
  });

  Area greatest;
  while (!left.empty()) {
    // Cells that touch at a corner count as connected, as those of a lattice do.
    Area area{only(first_of(left))};
    for (Bitboard last; last != area.cells; area.cells = with_surroundings(last) & left)
      last = area.cells;
    left -= area.cells;
    area.cells.for_each([&](Cell cell) {
      const int castle = field.castles.contains(cell) ? field.bonus.castle : 0;
      area.points += (field.bonus.territory + castle) * fall(cell);
    });
    area.points /= 100;
    if (area.points > greatest.points) greatest = area;
  }
  return greatest;
}

bool is_mostly_within(const Bitboard& cells, const Bitboard& within) {
  return 2 * (cells & within).count() > cells.count();
}

}  // namespace

void find_benefit(const Situation& situation, const Ownership& after_better,
                  const Ownership& after_played, TurnReview& turn) {
  const Team us = turn.team;
  const Area won = greatest_fall(situation.field, us, after_better, after_played);
  const Area denied = greatest_fall(situation.field, other(us), after_played, after_better);
  const bool is_ours = won.points >= denied.points;
  const Area& area = is_ours ? won : denied;
  // An area that explains little of the loss would be a false reason.
  constexpr int kMostParts = 5;
  if (area.points == 0 || area.points * kMostParts < turn.loss) return;

  turn.area = area.cells;
  turn.castles = (area.cells & situation.field.castles).count();
  const bool is_held =
      is_mostly_within(area.cells, situation.position.territory[is_ours ? us : other(us)]);
  if (is_ours) {
    turn.benefit = is_held ? Benefit::kKeepsLand : Benefit::kGainsLand;
  } else {
    turn.benefit = is_held ? Benefit::kTakesLand : Benefit::kDeniesLand;
  }
}

int mason_to_blame(const Situation& situation, const Orders& played, const Orders& better,
                   int playouts) {
  std::vector<int> changed;
  for (int mason = 0; mason < situation.position.mason_count; ++mason) {
    if (played[mason] != better[mason]) changed.push_back(mason);
  }
  if (changed.size() == 1) return changed.front();

  const Team us = situation.position.mover;
  int blamed = 0;
  std::optional<std::int64_t> most;
  for (const int mason : changed) {
    Orders mended = played;
    mended[mason] = better[mason];
    std::int64_t sum = 0;
    for (const Playout& playout :
         sample_turn(situation, mended, {.purpose = Purpose::kBlame, .count = playouts})) {
      sum += us == 0 ? playout.ending.margin : -playout.ending.margin;
    }
    if (most && sum <= *most) continue;
    most = sum;
    blamed = mason;
  }
  return blamed;
}

std::vector<int> deciding_turns(const MatchReview& review, const Bonus& bonus) {
  // A lead of a blunder's size is taken to win three times in four.
  const std::int64_t width = least_loss(Grade::kBlunder, bonus);
  const auto chance = [width](std::int64_t lead) {
    constexpr std::int64_t kParts = 1'000'000;
    return kParts * lead / (std::abs(lead) + width);
  };
  const auto chance_lost = [&](int index) {
    const TurnReview& turn = review.turns[index];
    const int lead = turn.team == 0 ? review.values[index + 1] : -review.values[index + 1];
    return chance(lead + turn.loss) - chance(lead);
  };
  std::vector<int> marked;
  for (const TurnReview& turn : review.turns) {
    if (turn.is_marked()) marked.push_back(turn.turn);
  }
  std::ranges::stable_sort(marked, std::greater(), chance_lost);

  std::vector<int> deciding;
  std::vector<int> repeats;
  for (const int index : marked) {
    const TurnReview& turn = review.turns[index];
    const bool repeated = std::ranges::any_of(deciding, [&](int earlier) {
      const TurnReview& chosen = review.turns[earlier];
      return chosen.team == turn.team && is_mostly_within(turn.area, chosen.area);
    });
    (repeated ? repeats : deciding).push_back(index);
  }
  deciding.insert(deciding.end(), repeats.begin(), repeats.end());
  if (std::ssize(deciding) > kDecidingTurns) deciding.resize(kDecidingTurns);
  return deciding;
}

}  // namespace plyground::territory::review
