#pragma once

#include <span>
#include <utility>
#include <vector>

#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// What a wall on each cell is worth to each team beyond its points.
using Stakes = std::array<PerSpot<int>, 2>;

/// One mason's action.
struct Option {
  std::uint8_t mason = 0;
  Action action;

  bool operator==(const Option&) const = default;
};

/// A position in which only a few masons act, and what each action gains. A team has a leader, and
/// may have a helper, who works but never walks; a turn is an action by each. Actions are made and
/// taken back in place, and only those that can move a border go through the full rules.
class Skirmish {
 public:
  static constexpr int kMaxFighters = 2;  // a team, the leader first
  using Fighters = std::array<std::vector<int>, 2>;
  using Options =
      std::array<Option, 1 + kMaxFighters * kSideDirections.size() + kAllDirections.size()>;

  Skirmish(const Outlook& outlook, const Stakes& stakes, Fighters fighters);

  /// Goes to the outlook's position after a whole team's orders, and returns what they gain.
  int open(const Position& after);

  const Position& position() const { return position_; }
  /// Whether one of the mover's fighters has acted, and the other is yet to.
  bool mid_turn() const { return acted_ != kNobody; }
  /// The same for equal positions at the same point of a turn, and almost never for others.
  std::uint64_t key() const { return key_ + acted_; }

  /// The mover's options that succeed and can matter with `turns` left to look at. Work comes
  /// first.
  std::span<Option> list(int turns, Options& storage) const;

  /// Plays a listed option, and returns what `then` makes of the mover's gain. Then takes it back.
  template <typename Then>
  int with(Option option, Then then) {
    const std::uint64_t key = key_;
    int result = 0;
    if (moves_border(option)) {
      const Position before = position_;
      result = go_on(option, play_in_full(option, before), then);
      position_ = before;
    } else {
      const Cell from = position_.masons[position_.mover][option.mason];
      result = go_on(option, play_in_place(option), then);
      take_back(option, from);
    }
    key_ = key;
    return result;
  }

 private:
  static constexpr int kNobody = kMaxMasons;

  /// Calls `then` with whoever is next to act.
  int go_on(Option option, int gain, auto then) {
    const Team us = position_.mover;
    const bool waits = !mid_turn() && fighters_[us].size() > 1;
    const int acted = std::exchange(acted_, waits ? option.mason : kNobody);
    position_.mover = waits ? us : other(us);
    const int result = then(gain);
    position_.mover = us;
    acted_ = acted;
    return result;
  }

  Cell target_of(Option option) const {
    return neighbour(position_.masons[position_.mover][option.mason], option.action.direction);
  }
  bool moves_border(Option option) const;
  int play_in_full(Option option, const Position& before);
  int play_in_place(Option option);
  void take_back(Option option, Cell from);
  int account_for(const Position& before);
  int wall_worth(Team team, Cell cell) const;

  const Outlook& outlook_;
  const Stakes& stakes_;
  Fighters fighters_;
  Bitboard ground_;
  Bitboard sites_;
  int link_;
  int doubling_;
  int wedge_;
  Position position_;
  int acted_ = kNobody;
  std::uint64_t key_ = 0;
};

}  // namespace plyground::territory::champion
