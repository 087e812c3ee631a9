#include "plyground/territory/bots/internal/network/serial_play.h"

#include <algorithm>
#include <cassert>

#include "plyground/territory/rules.h"

namespace plyground::territory::network {
namespace {

int land_points(const Field& field, const Bitboard& cells) {
  if (cells.empty()) return 0;
  return field.bonus.territory * cells.count() +
         field.bonus.castle * (cells & field.castles).count();
}

}  // namespace

Choice choice_of(Action action) {
  const int direction = static_cast<int>(action.direction);
  if (action.type == ActionType::kStay) return kStay;
  return action.type == ActionType::kMove ? direction - 1 : kFirstWork + direction / 2 - 1;
}

SerialPlay::SerialPlay(const Situation& situation)
    : field_(situation.field),
      cells_(field_.cells()),
      position_(situation.position),
      turn_limit_(situation.turn_limit) {
  look_around();
}

void SerialPlay::look_around() {
  const Team us = position_.mover;
  const Team them = other(us);
  const Cell here = place();
  const auto bit = [here](Cell cell) -> Window {
    const unsigned x = cell.x - here.x + 1;
    const unsigned y = cell.y - here.y + 1;
    return std::max(x, y) < 3 ? 1U << (3 * y + x) : 0;
  };
  Window rivals = 0;
  Window mates = 0;
  Window built = 0;
  for (int mason = 0; mason < position_.mason_count; ++mason) {
    rivals |= bit(position_.masons[them][mason]);
    mates |= bit(position_.masons[us][mason]);
  }
  for (int mason = 0; mason < mason_; ++mason) {
    mates |= bit(starts_[mason]);
    built |= bit(built_[mason]);
  }
  own_walls_ = window(position_.walls[us], here);
  opposing_walls_ = window(position_.walls[them], here);
  const Window free = window(cells_, here) & ~rivals;
  const Window steps = free & ~(window(field_.ponds, here) | opposing_walls_ | mates);
  const Window work =
      (own_walls_ | opposing_walls_ | (free & ~window(field_.castles, here))) & ~built;
  allowed_ = 1U << kStay;
  for (Choice choice = 0; choice < kStay; ++choice) {
    const Window open = choice < kFirstWork ? steps : work;
    allowed_ |= ((open & bit_of(kChoiceDirections[choice])) != 0 ? 1U : 0U) << choice;
  }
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
  starts_[mason_] = place();
  built_[mason_] = action.type == ActionType::kBuild ? target : Cell{-1, -1};
  int gain = 0;
  if (choice < kFirstWork) {
    position_.masons[position_.mover][mason_] = target;
  } else if (choice != kStay) {
    gain = work(action);
  }
  if (++mason_ == position_.mason_count) {
    mason_ = 0;
    ++position_.turn;
    position_.mover = other(position_.mover);
  }
  look_around();
  return gain;
}

int SerialPlay::work(Action action) {
  const Team us = position_.mover;
  const bool loses_wall = position_.walls[us].contains(neighbour(place(), action.direction));
  const std::array before = position_.territory;
  Orders orders{};
  orders[mason_] = action;
  play(field_, position_, orders);
  position_.mover = us;
  --position_.turn;

  int gain = loses_wall ? -field_.bonus.wall : field_.bonus.wall;
  for (const Team team : kTeams) {
    const Bitboard& after = position_.territory[team];
    if (after == before[team]) continue;
    const int change =
        land_points(field_, after - before[team]) - land_points(field_, before[team] - after);
    gain += team == us ? change : -change;
  }
  return gain;
}

}  // namespace plyground::territory::network
