#include "plyground/territory/bots/champion/skirmish.h"

#include <algorithm>
#include <utility>

#include "plyground/base/random.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/enclosure.h"
#include "plyground/territory/rules.h"

namespace plyground::territory::champion {
namespace {

/// What a cell can hold for a team. Each of its masons counts as a thing of its own.
constexpr int kWall = 0;
constexpr int kLand = 1;
constexpr int kFirstMason = 2;

/// A key is the exclusive or of these, for all that differs from the outlook's position.
std::uint64_t key_of(int thing, Team team, Cell cell) {
  return Random((2 * thing + team) * kSpots + spot_of(cell)).next();
}

/// Calls `visit(cell, sign)` for the cells that a set has gained, with 1, and lost, with -1.
void for_each_change(const Bitboard& before, const Bitboard& after, int height, auto visit) {
  if (before == after) return;
  for (int y = 0; y < height; ++y) {
    for (Bitboard::Row row = before.rows[y] ^ after.rows[y]; row != 0; row &= row - 1) {
      const Cell cell{std::countr_zero(row), y};
      visit(cell, after.contains(cell) ? 1 : -1);
    }
  }
}

}  // namespace

Skirmish::Skirmish(const Outlook& outlook, const Stakes& stakes, Fighters fighters)
    : outlook_(outlook),
      stakes_(stakes),
      fighters_(std::move(fighters)),
      ground_(outlook.field.cells() - outlook.field.ponds),
      sites_(outlook.field.cells() - outlook.field.castles),
      link_(outlook.if_time_allows(outlook.weights.duel_link)),
      doubling_(outlook.if_time_allows(outlook.weights.duel_doubling)),
      wedge_(outlook.if_time_allows(outlook.weights.duel_wedge)),
      position_(outlook.position) {}

int Skirmish::open(const Position& after) {
  position_ = after;
  key_ = 0;
  return account_for(outlook_.position);
}

std::span<Option> Skirmish::list(int turns, Options& storage) const {
  const Team us = position_.mover;
  const Team them = other(us);
  std::size_t count = 0;
  const auto add = [&](int mason, ActionType type, Direction direction) {
    storage[count++] = {static_cast<std::uint8_t>(mason), {type, direction}};
  };
  const int leader = fighters_[us].front();
  for (const int mason : fighters_[us]) {
    if (mason == acted_) continue;
    // A helper need go first only to clear a cell for the leader.
    const bool may_build = mason == leader || mid_turn();
    for (const Direction side : kSideDirections) {
      const Cell cell = neighbour(position_.masons[us][mason], side);
      if (position_.walls[them].contains(cell)) {
        add(mason, ActionType::kDemolish, side);
      } else if (may_build && sites_.contains(cell) && !position_.has_wall(cell) &&
                 !position_.has_mason(them, cell)) {
        add(mason, ActionType::kBuild, side);
      }
    }
  }
  add(leader == acted_ ? fighters_[us].back() : leader, ActionType::kStay, Direction::kNone);
  if (turns == 1 || leader == acted_) return std::span(storage).first(count);
  for (const Direction way : kAllDirections) {
    const Cell cell = neighbour(position_.masons[us][leader], way);
    if (!ground_.contains(cell) || position_.walls[them].contains(cell)) continue;
    // A side's last step can only matter by standing where the other would build.
    const auto bars = [&](int foe) {
      const Cell place = position_.masons[them][foe];
      return std::abs(place.x - cell.x) + std::abs(place.y - cell.y) == 1;
    };
    if (turns == 2 && std::ranges::none_of(fighters_[them], bars)) continue;
    if (position_.has_mason(us, cell) || position_.has_mason(them, cell)) continue;
    add(leader, ActionType::kMove, way);
  }
  return std::span(storage).first(count);
}

bool Skirmish::moves_border(Option option) const {
  const Team us = position_.mover;
  const Cell cell = target_of(option);
  if (option.action.type == ActionType::kBuild) {
    return position_.territory[0].contains(cell) || position_.territory[1].contains(cell) ||
           may_close_ring(position_.walls[us], cell);
  }
  return option.action.type == ActionType::kDemolish &&
         loss_may_change_enclosure(position_.walls[other(us)], position_.enclosed[other(us)], cell);
}

int Skirmish::play_in_full(Option option, const Position& before) {
  Orders orders{};
  orders[option.mason] = option.action;
  play(outlook_.field, position_, orders);
  position_.mover = before.mover;
  position_.turn = before.turn;
  return account_for(before);
}

int Skirmish::play_in_place(Option option) {
  const Cell cell = target_of(option);
  const Team us = position_.mover;
  if (option.action.type == ActionType::kStay) return 0;
  if (option.action.type == ActionType::kMove) {
    const Cell from = std::exchange(position_.masons[us][option.mason], cell);
    key_ ^=
        key_of(kFirstMason + option.mason, us, from) ^ key_of(kFirstMason + option.mason, us, cell);
    return 0;
  }
  const bool builds = option.action.type == ActionType::kBuild;
  const Team owner = builds ? us : other(us);
  builds ? position_.walls[owner].insert(cell) : position_.walls[owner].erase(cell);
  key_ ^= key_of(kWall, owner, cell);
  return wall_worth(owner, cell);
}

void Skirmish::take_back(Option option, Cell from) {
  const Team us = position_.mover;
  const Team them = other(us);
  position_.masons[us][option.mason] = from;
  if (option.action.type == ActionType::kBuild) position_.walls[us].erase(target_of(option));
  if (option.action.type == ActionType::kDemolish) position_.walls[them].insert(target_of(option));
}

/// Brings the key up to date with the turn that followed `before`, and returns the mover's gain.
int Skirmish::account_for(const Position& before) {
  int gain = 0;
  const int height = outlook_.field.height;
  for (const Team team : kTeams) {
    const int side = team == before.mover ? 1 : -1;
    for_each_change(before.walls[team], position_.walls[team], height, [&](Cell cell, int sign) {
      gain += side * sign * wall_worth(team, cell);
      key_ ^= key_of(kWall, team, cell);
    });
    for_each_change(before.territory[team], position_.territory[team], height,
                    [&](Cell cell, int sign) {
                      gain += side * sign * outlook_.land_price(cell);
                      key_ ^= key_of(kLand, team, cell);
                    });
  }
  const Team mover = before.mover;
  for (const int mason : fighters_[mover]) {
    key_ ^= key_of(kFirstMason + mason, mover, before.masons[mover][mason]) ^
            key_of(kFirstMason + mason, mover, position_.masons[mover][mason]);
  }
  return gain;
}

int Skirmish::wall_worth(Team team, Cell cell) const {
  const int worth = outlook_.prices.wall + stakes_[team][spot_of(cell)];
  // Only the walls that stood at first are wedged, so a wall's worth does not depend on the order.
  const Bitboard& opposing = outlook_.position.walls[other(team)];
  return worth + link_ * count_around(position_.walls[team], cell, kCornerCells) -
         doubling_ * count_around(position_.walls[team], cell, kSideCells) +
         wedge_ * count_around(opposing, cell, kCornerCells);
}

}  // namespace plyground::territory::champion
