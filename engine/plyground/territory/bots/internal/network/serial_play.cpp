#include "plyground/territory/bots/internal/network/serial_play.h"

#include <algorithm>
#include <cassert>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory::network {
namespace {

constexpr Window kOwnCell = bit_of(Direction::kNone);

/// For the cells of a window, a bit for each choice that is aimed at one of them.
constexpr auto kChoicesAimedAt = [] {
  std::array<std::uint16_t, kWindows> choices{};
  for (Window cells = 0; cells < kWindows; ++cells) {
    for (Choice choice = 0; choice < kStay; ++choice) {
      if ((cells & bit_of(kChoiceDirections[choice])) != 0) choices[cells] |= 1U << choice;
    }
  }
  return choices;
}();

std::vector<Cell> list_of(const Bitboard& cells) {
  std::vector<Cell> list;
  cells.for_each([&](Cell cell) { list.push_back(cell); });
  return list;
}

bool is_ringed_alone(const Bitboard& walls, Cell cell) {
  return Bitboard::can_hold(cell) && (window(walls, cell) & (kSideCells | kOwnCell)) == kSideCells;
}

/// Whether no side of a cell is open to the outside.
bool is_walled_in(const Bitboard& walls, const Bitboard& enclosed, Cell cell) {
  return ((window(walls, cell) | window(enclosed, cell)) & kSideCells) == kSideCells;
}

}  // namespace

int land_points(const Bonus& bonus, const Bitboard& castles, const Bitboard& land) {
  if (land.empty()) return 0;
  const Bitboard held = land & castles;
  return bonus.territory * land.count() + (held.empty() ? 0 : bonus.castle * held.count());
}

Choice choice_of(Action action) {
  const int direction = static_cast<int>(action.direction);
  if (action.type == ActionType::kStay) return kStay;
  return action.type == ActionType::kMove ? direction - 1 : kFirstWork + direction / 2 - 1;
}

SerialPlay::SerialPlay(const Situation& situation)
    : field_(situation.field),
      cells_(field_.cells()),
      castles_(std::make_shared<const std::vector<Cell>>(list_of(field_.castles))),
      position_(situation.position),
      turn_limit_(situation.turn_limit) {
  begin_turn();
  look_around();
}

void SerialPlay::begin_turn() {
  mason_ = 0;
  built_ = {};
  earlier_land_.reset();
  for (const Team team : kTeams) {
    occupied_[team] = {};
    for (const Cell cell : position_.masons_of(team)) occupied_[team].insert(cell);
  }
}

void SerialPlay::look_around() {
  const Team us = position_.mover;
  const Team them = other(us);
  const Cell here = place();
  Window steps = 0;
  Window work = 0;
  own_walls_ = opposing_walls_ = 0;
#pragma GCC unroll 3
  for (int line = 0; line < 3; ++line) {
    const unsigned y = here.y + line - 1;
    if (y >= kMaxSide) continue;
    const auto three = [&](std::uint64_t row) {
      return static_cast<Window>(row << 1 >> here.x & 0b111) << 3 * line;
    };
    const Bitboard::Row own = position_.walls[us].rows[y];
    const Bitboard::Row opposing = position_.walls[them].rows[y];
    const Bitboard::Row free = cells_.rows[y] & ~occupied_[them].rows[y];
    own_walls_ |= three(own);
    opposing_walls_ |= three(opposing);
    steps |= three(free & ~(field_.ponds.rows[y] | opposing | occupied_[us].rows[y]));
    work |= three((own | opposing | (free & ~field_.castles.rows[y])) & ~built_.rows[y]);
  }
  constexpr unsigned kSteps = (1U << kFirstWork) - 1;
  allowed_ = (kChoicesAimedAt[steps] & kSteps) | (kChoicesAimedAt[work] & ~kSteps) | 1U << kStay;
}

Action SerialPlay::action_of(Choice choice) const {
  if (choice == kStay) return {};
  const Direction direction = kChoiceDirections[choice];
  if (choice < kFirstWork) return {ActionType::kMove, direction};
  return {work_kind(choice) == WorkKind::kBuild ? ActionType::kBuild : ActionType::kDemolish,
          direction};
}

int SerialPlay::act(Choice choice) {
  assert(allows(choice));
  const Action action = action_of(choice);
  const Cell target = neighbour(place(), action.direction);
  int gain = 0;
  if (choice < kFirstWork) {
    position_.masons[position_.mover][mason_] = target;
    occupied_[position_.mover].insert(target);
  } else if (choice != kStay) {
    gain = action.type == ActionType::kBuild ? build(target) : demolish(target);
  }
  if (++mason_ == position_.mason_count) {
    ++position_.turn;
    position_.mover = other(position_.mover);
    begin_turn();
  }
  look_around();
  return gain;
}

Bitboard SerialPlay::closed_by(Cell cell) const {
  const Bitboard& enclosed = position_.enclosed[position_.mover];
  if (enclosed.contains(cell)) return {};
  Bitboard walls = position_.walls[position_.mover];
  walls.insert(cell);
  // Most rings are of one cell, and need no flood fill.
  Bitboard singles;
  for (const Direction side : kSideDirections) {
    const Cell next = neighbour(cell, side);
    if (!is_ringed_alone(walls, next)) continue;
    singles.insert(next);
    walls.insert(next);
  }
  if (!may_close_ring(walls, cell)) return singles;
  return (enclosed_by(field_, walls) - enclosed) | singles;
}

Bitboard SerialPlay::opened_by(Team owner, Cell cell) const {
  const Bitboard& walls = position_.walls[owner];
  const Bitboard& enclosed = position_.enclosed[owner];
  Bitboard opened;
  if (is_walled_in(walls, enclosed, cell)) return opened;
  bool are_singles = true;
  for (const Direction side : kSideDirections) {
    const Cell next = neighbour(cell, side);
    if (!enclosed.contains(next)) continue;
    opened.insert(next);
    are_singles &= is_ringed_alone(walls, next);
  }
  return are_singles ? opened : grown(opened, enclosed);
}

int SerialPlay::build(Cell cell) {
  const Team us = position_.mover;
  const Team them = other(us);
  int gain = field_.bonus.wall;
  const Bitboard closed = may_close_ring(position_.walls[us], cell) ? closed_by(cell) : Bitboard{};
  position_.walls[us].insert(cell);
  built_.insert(cell);
  position_.enclosed[us].erase(cell);
  if (earlier_land_ || !closed.empty()) {
    position_.enclosed[us] |= closed;
    return gain + share_out_land();
  }
  for (const Team team : kTeams) {
    if (!position_.territory[team].contains(cell) || position_.enclosed[team].contains(cell))
      continue;
    position_.territory[team].erase(cell);
    gain += team == them ? field_.bonus.territory : -field_.bonus.territory;
  }
  return gain;
}

int SerialPlay::demolish(Cell cell) {
  const Team owner = position_.walls[0].contains(cell) ? 0 : 1;
  const int gain = owner == position_.mover ? -field_.bonus.wall : field_.bonus.wall;
  Bitboard& walls = position_.walls[owner];
  Bitboard& enclosed = position_.enclosed[owner];
  const bool may_change = loss_may_change_enclosure(walls, enclosed, cell);
  if (is_walled_in(walls, enclosed, cell)) {
    enclosed.insert(cell);
  } else if (may_change) {
    enclosed -= opened_by(owner, cell);
  }
  walls.erase(cell);
  return may_change || earlier_land_ ? gain + share_out_land() : gain;
}

/// Returns what that adds to the mover's lead.
int SerialPlay::share_out_land() {
  if (!earlier_land_) earlier_land_ = position_.territory;
  const Bitboard decided =
      position_.enclosed[0] | position_.enclosed[1] | position_.walls[0] | position_.walls[1];
  int gain = 0;
  for (const Team team : kTeams) {
    Bitboard& land = position_.territory[team];
    const Bitboard after = ((*earlier_land_)[team] - decided) | position_.enclosed[team];
    if (after == land) continue;
    const int change = land_points(field_.bonus, field_.castles, after - land) -
                       land_points(field_.bonus, field_.castles, land - after);
    gain += team == position_.mover ? change : -change;
    land = after;
  }
  return gain;
}

}  // namespace plyground::territory::network
